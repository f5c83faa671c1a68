# A station for each of the eight sort rules. Click where two shapes overlap: green wins, by that rule.
hitscope: 1
sorting_layers: [Default, Front]

templates:
  - &card {color: "#1b212d", corner_radius: 8, raycast_target: false}
  - &title {color: "#00000000", font_size: 13, bold: true, wrap: false, shrink: true, text_align: upper_left, raycast_target: false}
  - &caption {color: "#00000000", text_color: "#bcc5d4", font_size: 12, text_align: upper_left, raycast_target: false}
  - &title_place {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], anchored_position: [0, -8], size_delta: [-14, 18]}
  - &caption_place {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], anchored_position: [0, -28], size_delta: [-14, 60]}
  - &green "#54c482"
  - &grey "#66728a"
  - &box {size: [1.6, 1.6, 1]}
  - &square {size: [1.6, 1.6]}

nodes:
  - name: Backdrop camera
    position: [0, 100, 0]
    camera: {projection: orthographic, depth: -1, culling_mask: [5]}
  - name: Cards
    layer: 5
    canvas: {mode: camera, camera: Backdrop camera}
    scaler: &scaler {reference: [520, 420], match: expand}
    children:
      - name: Camera depth
        rect: {anchor_min: [0, 0.5], anchor_max: [0.25, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "1 camera_depth"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Green is farther, but its camera has the higher depth."}}
      - name: Sort priority
        rect: {anchor_min: [0.25, 0.5], anchor_max: [0.5, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "2 sort_order_priority"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Two overlay canvases. Green is on the one with the higher sorting order."}}
      - name: Render priority
        rect: {anchor_min: [0.5, 0.5], anchor_max: [0.75, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "3 render_order_priority"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Two nested canvases of equal order. Green has the later root canvas."}}
      - name: Sorting layer
        rect: {anchor_min: [0.75, 0.5], anchor_max: [1, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "4 sorting_layer"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Grey has the higher order, but green is in a layer in front of it."}}
      - name: Sorting order
        rect: {anchor_min: [0, 0], anchor_max: [0.25, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "5 sorting_order"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Grey is nearer, but green has the higher sorting order."}}
      - name: Depth
        rect: {anchor_min: [0.25, 0], anchor_max: [0.5, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "6 depth"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "On one canvas, green comes later in the tree."}}
      - name: Distance
        rect: {anchor_min: [0.5, 0], anchor_max: [0.75, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "7 distance"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "All else is equal, and green is nearer to the camera."}}
      - name: Index
        rect: {anchor_min: [0.75, 0], anchor_max: [1, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "8 index"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "They tie on all else. Green is found first, and wins from underneath."}}

  - name: Low camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0, 0.5, 0.25, 0.5], culling_mask: [8]}
    physics_raycaster: {}
  - name: High camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0, 0.5, 0.25, 0.5], culling_mask: [9], depth: 1}
    physics_raycaster: {}
  - name: Camera depth
    children:
      - {name: Green, layer: 9, position: [0.35, -0.3, 5], color: *green, collider: *box}
      - {name: Grey, layer: 8, position: [-0.35, 0.3, 0], color: *grey, collider: *box}

  - name: Upper overlay
    canvas: {sorting_order: 2}
    scaler: *scaler
    graphic_raycaster: {}
    children:
      - {name: Green, rect: {anchor_min: [0.375, 0.65], anchor_max: [0.375, 0.65], anchored_position: [14, -12], size_delta: [66, 66]}, graphic: {color: *green}}
      - name: Nested
        rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
        canvas: {override_sorting: true, sorting_order: 5}
        graphic_raycaster: {}
        children:
          - {name: Green, rect: {anchor_min: [0.625, 0.65], anchor_max: [0.625, 0.65], anchored_position: [14, -12], size_delta: [66, 66]}, graphic: {color: *green}}
  - name: Lower overlay
    canvas: {sorting_order: 1}
    scaler: *scaler
    graphic_raycaster: {}
    children:
      - {name: Grey, rect: {anchor_min: [0.375, 0.65], anchor_max: [0.375, 0.65], anchored_position: [-14, 12], size_delta: [66, 66]}, graphic: {color: *grey}}
      - name: Nested
        rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
        canvas: {override_sorting: true, sorting_order: 5}
        graphic_raycaster: {}
        children:
          - {name: Grey, rect: {anchor_min: [0.625, 0.65], anchor_max: [0.625, 0.65], anchored_position: [-14, 12], size_delta: [66, 66]}, graphic: {color: *grey}}

  - name: Layer camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0.75, 0.5, 0.25, 0.5], culling_mask: [10]}
    physics2d_raycaster: {}
  - name: Sorting layer
    children:
      - {name: Green, layer: 10, position: [0.35, -0.3, 0], color: *green, collider2d: *square, sprite: {sorting_layer: Front}}
      - {name: Grey, layer: 10, position: [-0.35, 0.3, 0], color: *grey, collider2d: *square, sprite: {sorting_order: 9}}

  - name: Order camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0, 0, 0.25, 0.5], culling_mask: [11]}
    physics2d_raycaster: {}
  - name: Sorting order
    children:
      - {name: Green, layer: 11, position: [0.35, -0.3, 3], color: *green, collider2d: *square, sprite: {sorting_order: 1}}
      - {name: Grey, layer: 11, position: [-0.35, 0.3, 0], color: *grey, collider2d: *square}

  - name: Depth
    canvas: {}
    scaler: *scaler
    graphic_raycaster: {}
    children:
      - {name: Grey, rect: {anchor_min: [0.375, 0.15], anchor_max: [0.375, 0.15], anchored_position: [-14, 12], size_delta: [66, 66]}, graphic: {color: *grey}}
      - {name: Green, rect: {anchor_min: [0.375, 0.15], anchor_max: [0.375, 0.15], anchored_position: [14, -12], size_delta: [66, 66]}, graphic: {color: *green}}

  - name: Distance camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0.5, 0, 0.25, 0.5], culling_mask: [12]}
    physics_raycaster: {}
  - name: Distance
    children:
      - {name: Green, layer: 12, position: [0.35, -0.3, 0], color: *green, collider: *box}
      - {name: Grey, layer: 12, position: [-0.35, 0.3, 3], color: *grey, collider: *box}

  - name: Index camera
    position: [0, 1, -10]
    camera: {projection: orthographic, size: 2.5, viewport: [0.75, 0, 0.25, 0.5], culling_mask: [13]}
    physics2d_raycaster: {}
  - name: Index
    children:
      - {name: Green, layer: 13, position: [0.35, -0.3, 0], color: *green, collider2d: *square}
      - {name: Grey, layer: 13, position: [-0.35, 0.3, 0], color: *grey, collider2d: *square}
