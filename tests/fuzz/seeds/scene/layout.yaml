hitscope: 1
ordering: modern
sorting_layers: [Back, Default]
templates: [&cell {rect: {}, graphic: {text: Hi, offers_size: true}, handles: [click], layout_element: {min: [9, 9]}}]
nodes:
  - {name: Eye, camera: {main: true, viewport: [0, 0, 1, 1]}, ngui_raycaster: {}}
  - canvas: {mode: camera, camera: Eye, sorting_layer: Back}
    scaler: {reference: [800, 600], match: expand}
    graphic_raycaster: {blocking: all}
    children:
      - name: View
        rect: {}
        rect_mask: {padding: [1, 2, 3, 4]}
        scroll_view: {content: List, vertical_bar: {node: Bar, handle: Knob, visibility: expand_viewport}}
        children:
          - {name: List, rect: {}, stack: {direction: vertical, control_size: [true, true]}, size_fitter: {vertical: preferred}, children: [*cell, {<<: *cell, grid: {columns: 2}, children: [*cell]}]}
          - {name: Bar, rect: {}, children: [{name: Knob, rect: {}, aspect_fitter: {mode: envelope}}]}
      - {name: A, widget: {aspect: {based_on: width, ratio: 2}}, anchors: {target: B, left: {absolute: 3}, top: {target: Eye}}}
      - {name: B, panel: {}, anchors: {update: on_enable, target: A, right: {relative: 0.5}}, group: {alpha: 0.5}}
  - {canvas: {mode: world}, rect: {}, ngui_root: {scaling: fill}, children: [{widget: {resize_collider: true}, collider: {}, graphic: {}, mask: {}}]}
