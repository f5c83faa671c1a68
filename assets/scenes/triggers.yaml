# The traps of trigger events, one to a station. R resets them.
hitscope: 1
steps_per_second: 240

templates:
  - &card {color: "#1b212d", corner_radius: 8, raycast_target: false}
  - &title {color: "#00000000", font_size: 13, bold: true, text_align: upper_left, raycast_target: false}
  - &caption {color: "#00000000", text_color: "#bcc5d4", font_size: 12, text_align: upper_left, raycast_target: false}
  - &title_place {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], anchored_position: [0, -8], size_delta: [-16, 18]}
  - &caption_place {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], anchored_position: [0, -27], size_delta: [-16, 46]}
  - &floor {name: Floor, position: [0, -0.15, 0], color: "#333b4c", collider: {size: [4, 0.3, 4]}}
  - &button {color: "#2c3547", corner_radius: 6, font_size: 12, bold: true}
  - &button_place {pivot: [1, 0], anchored_position: [-9, 108], size_delta: [56, 22]}

nodes:
  - name: Backdrop camera
    position: [0, 100, 0]
    camera: {projection: orthographic, depth: -1, culling_mask: [5]}
  - name: Cards
    layer: 5
    canvas: {mode: camera, camera: Backdrop camera}
    scaler: &scaler {reference: [520, 420], match: expand}
    children:
      - name: Overlap
        rect: {anchor_min: [0, 0.5], anchor_max: [0.3333, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "Overlapping zones"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Each pair keeps its own state, so one box gives two Enters and two Exits."}}
      - name: Speed
        rect: {anchor_min: [0.3333, 0.5], anchor_max: [0.6667, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "Fast and thin"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Four steps run in each frame. Only the swept pane on the right sees the dart."}}
      - name: Compound
        rect: {anchor_min: [0.6667, 0.5], anchor_max: [1, 1], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "One body, two colliders"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "It enters once and exits once, and Enter comes without a Stay."}}
      - name: Sleep
        rect: {anchor_min: [0, 0], anchor_max: [0.3333, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "A sleeper stays"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Sleep ends no overlap. Switching the guest off does, as disabled."}}
      - name: Lost guest
        rect: {anchor_min: [0.3333, 0], anchor_max: [0.6667, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "A destroyed visitor"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "It still exits, and is still named. Unity sends nothing here."}}
      - name: Lost room
        rect: {anchor_min: [0.6667, 0], anchor_max: [1, 0.5], size_delta: [-6, -6]}
        graphic: *card
        children:
          - {name: Title, rect: *title_place, graphic: {<<: *title, text: "A destroyed trigger"}}
          - {name: Caption, rect: *caption_place, graphic: {<<: *caption, text: "Its Exits are not withheld, even if no trigger is left."}}

  - name: Overlap
    position: [0, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.006, 0.51, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Upper, position: [0, 3.1, 0], collider: {size: [2.4, 1.1, 2.4], trigger: true}}
      - {name: Lower, position: [0, 2.3, 0], color: "#bb9cff", collider: {size: [1.8, 1.1, 1.8], trigger: true}}
      - name: Dropper
        position: [0, 5.5, 0]
        spawner: {interval: 4, limit: 1, template: {name: Box, collider: {size: [0.8, 0.8, 0.8]}, body: {gravity_scale: 0.3}}}

  - name: Speed
    position: [40, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.3393, 0.51, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Sampled, position: [-0.9, 1.4, 0], collider: {size: [0.04, 2.4, 2.4], trigger: true}}
      - {name: Swept, position: [0.9, 1.4, 0], color: "#bb9cff", collider: {size: [0.04, 2.4, 2.4], trigger: true, swept: true}}
      - {name: Wall, position: [1.95, 1.2, 0], color: "#333b4c", collider: {size: [0.1, 2.4, 4]}}
      - name: Gun
        position: [-3, 1.4, 0]
        spawner: {interval: 4, limit: 1, template: {name: Dart, collider: {size: [0.3, 0.3, 0.3]}, body: {velocity: [144, 0, 0]}}}

  - name: Compound
    position: [80, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.6727, 0.51, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Door, position: [0, 2.4, 0], collider: {size: [2.8, 0.5, 2.8], trigger: true}}
      - name: Dropper
        position: [0, 5.8, 0]
        spawner:
          interval: 4
          limit: 1
          tumble: [0, 40, 20]
          template:
            name: Mallet
            collider: [{center: [0.6, 0, 0], size: [0.6, 0.6, 1]}, {shape: capsule, axis: x, radius: 0.15, height: 1.8}]
            body: {gravity_scale: 0.3}

  - name: Sleep
    position: [120, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.006, 0.01, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Room, position: [0, 1.1, 0], collider: {size: [2.6, 2.2, 2.6], trigger: true}}
      - {name: Guest, position: [0, 3.2, 0], rotation: [0, 25, 0], collider: {}, body: {}}

  - name: Lost guest
    position: [160, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.3393, 0.01, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Room, position: [0, 1.1, 0], collider: {size: [2.6, 2.2, 2.6], trigger: true}}
      - {name: Guest, position: [0, 3.2, 0], rotation: [0, 25, 0], collider: {}, body: {}}

  - name: Lost room
    position: [200, 0, 0]
    children:
      - name: Camera
        position: [3.6, 4.7, -9]
        rotation: [19.5, -21.8, 0]
        camera: {fov: 35, far: 20, viewport: [0.6727, 0.01, 0.3213, 0.32], culling_mask: [0]}
        physics_raycaster: {}
      - *floor
      - {name: Room, position: [0, 1.1, 0], collider: {size: [2.6, 2.2, 2.6], trigger: true}}
      - {name: Guest, position: [0, 3.2, 0], rotation: [0, 25, 0], collider: {}, body: {}}

  - name: Buttons
    canvas: {}
    scaler: *scaler
    graphic_raycaster: {}
    children:
      - name: Switch guest
        rect: {<<: *button_place, anchor_min: [0.3333, 0], anchor_max: [0.3333, 0]}
        graphic: {<<: *button, text: Switch}
        handles: [click]
        control: {on_click: [toggle: Sleep/Guest]}
      - name: Destroy guest
        rect: {<<: *button_place, anchor_min: [0.6667, 0], anchor_max: [0.6667, 0]}
        graphic: {<<: *button, text: Destroy}
        handles: [click]
        control: {on_click: [destroy: Lost guest/Guest, destroy: Destroy guest]}
      - name: Destroy room
        rect: {<<: *button_place, anchor_min: [1, 0], anchor_max: [1, 0]}
        graphic: {<<: *button, text: Destroy}
        handles: [click]
        control: {on_click: [destroy: Lost room/Room, destroy: Destroy room]}
