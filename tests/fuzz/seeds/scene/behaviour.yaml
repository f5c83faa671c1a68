hitscope: 1
nodes:
- name: UI
  canvas: {}
  graphic_raycaster: {}
  toggle_group: {}
  children:
  - {name: A, rect: {anchored_position: [-200, 0]}, graphic: {}, handles: [click], toggle: {group: UI, graphic: A},
     listeners: [{when: value_changed, effects: [{node: P, from: event}, {do: sibling_index, node: D, number: -1}]}]}
  - {name: B, rect: {anchored_position: [200, 0]}, graphic: {}, handles: [click], toggle: {group: UI},
     listeners: [{effects: [{do: parameter, node: P, name: Go}, {do: value, node: S, number: 1}, {do: play, node: P, name: In}]},
                 {when: start, effects: [{do: add_listener, node: A, calls: [{effects: [{do: enabled, node: UI, name: canvas}]}]}]}]}
  - name: P
    rect: {}
    group: {}
    animator:
      parameters: [{name: Go, is_trigger: true}]
      layers:
      - states:
        - {name: Out, curves: [{node: P, sets: anchored_x, keys: [{value: 900}]}], transitions: [{to: In, conditions: [Go]}]}
        - {name: In, curves: [{node: S, sets: active, keys: [{value: 0}, {time: 1, value: 1}]}], transitions: [{exit_time: 1}]}
    children: [{name: S, rect: {}, graphic: {}, handles: [down, drag], slider: {handle: H}, children: [{name: H, rect: {}}]}]
  - {name: V, rect: {}, graphic: {}, handles: [begin_drag, drag, end_drag, scroll], scrolling: {},
     scroll_view: {content: C, vertical_bar: {node: Bar, handle: K, visibility: auto_hide}},
     children: [{name: C, rect: {size_delta: [100, 900]}, stack: {}}]}
  - {name: Bar, rect: {anchored_position: [0, 200]}, graphic: {}, handles: [down, drag], scrollbar: {handle: K, pages: true},
     children: [{name: K, rect: {}}]}
  - {name: D, rect: {}, graphic: {}, handles: [click], dropdown: {options: [a, b], list: T, caption: D, row_text: R},
     children: [{name: T, rect: {}, children: [{name: R, rect: {}, graphic: {}, handles: [click], toggle: {}}]}]}
