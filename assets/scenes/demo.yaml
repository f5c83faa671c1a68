# The demo: anchored widgets over falling 3D and 2D boxes.
# Copy it with `hitscope convert demo -o mine.yaml`, or read docs/scenes.md.
hitscope: 1
ignore_collisions2d: [[8, 9]]

templates:
  - &button {color: "#2c3547", corner_radius: 7, font_size: 14, bold: true}
  - &link {color: "#3d5f99", corner_radius: 6, font_size: 13}
  - &item {color: "#2c3547", corner_radius: 5, font_size: 13}
  - &below {left: {}, right: {}, bottom: {absolute: -30}, top: {absolute: -30}}

nodes:
  - name: Camera
    position: [0, 6.6, -11]
    rotation: [21, 0, 0]
    camera: {main: true, fov: 46, culling_mask: [0]}
    physics_raycaster: {}

  - name: Floor
    position: [0, -0.25, 1]
    rotation: [0, 28, 0]
    color: "#333b4c"
    collider: {size: [14, 0.5, 14]}

  - name: Gate
    position: [0, 3.6, 0]
    rotation: [0, 28, 0]
    collider: {size: [3.4, 0.9, 3.4], trigger: true}
    body: {motion: kinematic}

  - name: Dropper
    position: [0, 8, 0]
    spawner:
      interval: 0.75
      limit: 25
      spread: [0.9, 0, 0.9]
      tumble: [180, 180, 180]
      template: {name: Box, collider: {size: [0.9, 0.9, 0.9]}, body: {}, handles: [click]}

  - name: Crate
    position: [-1.2, 4.85, -0.5]
    rotation: [6, 35, 16]
    color: "#8be0ab"
    collider: {}
    body: {}
    handles: [click]

  - name: Sign
    position: [0, 0, 2.6]
    rotation: [0, -18, 0]
    scale: [0.01, 0.01, 0.01]
    rect: {anchored_position: [-4.7, 1.9], size_delta: [290, 130]}
    canvas: {mode: world}
    graphic_raycaster: {blocking: 3d}
    children:
      - name: Post
        rect: {anchored_position: [0, -127], size_delta: [12, 126]}
        graphic: {color: "#59637a", raycast_target: false}
      - name: Board
        rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
        graphic: {color: "#e9dcc0", corner_radius: 14, text: "World space\n世界空间", font_size: 38, bold: true}
        handles: [click]

  # Camera 2D is drawn over the first, and sees only layers 8 and 9. It rides on a canvas that shrinks on a narrow
  # screen, which slides it towards the tray. The Rig's own camera sees nothing, and only gives that canvas its size.
  - name: Rig
    position: [3.5, 4, -11]
    camera: {projection: orthographic, size: 5, culling_mask: []}
    children:
      - name: Rail
        canvas: {mode: camera, camera: Rig, plane_distance: 1}
        scaler: {reference: [800, 500], match: expand}
        children:
          - name: Camera 2D
            position: [-185, 0, 0]
            camera: {projection: orthographic, size: 5, depth: 1, culling_mask: [8, 9]}
            physics2d_raycaster: {}

  - name: Flatland
    position: [3.5, 4, -4]
    children:
      - name: Tray
        layer: 8
        position: [0, -3.25, 0]
        color: "#59637a"
        collider2d:
          - {size: [3.2, 0.6]}
          - {size: [0.1, 1.9], center: [-1.55, 1.25]}
          - {size: [0.1, 1.9], center: [1.55, 1.25]}
        children:
          # Tiles do not touch its layer, but a click between them does.
          - {name: Back, layer: 9, position: [0, 0.95, 0.5], color: "#8f7be026", collider2d: {size: [3.16, 2.46]}}
          - {name: Low corner, layer: 8, position: [-1.55, -0.25, 0]}
          - {name: High corner, layer: 8, position: [1.55, 2.15, 0]}
      - name: Beam
        layer: 8
        position: [0, 0.2, 0]
        collider2d: {size: [1.9, 0.6], trigger: true}
      - name: Dropper 2D
        position: [0, 5.6, 0]
        spawner:
          interval: 1.1
          limit: 9
          seed: 5
          spread: [0.5, 0, 0]
          tumble: [0, 0, 45]
          template: {name: Tile, layer: 8, color: "#b79bf5", collider2d: {size: [0.62, 0.62]}, body2d: {gravity_scale: 0.5}}

  - name: HUD
    canvas: {}
    scaler: {reference: [600, 500], match: expand}
    graphic_raycaster: {}
    children:
      # Its clip keeps the tag off the top bar, however high the crate is thrown.
      - name: Field
        panel: {}
        anchors: {target: parent, left: {}, right: {}, bottom: {}, top: {absolute: -50}}
        children:
          - name: Name tag
            widget: {hide_if_off_screen: true}
            anchors: {target: Crate, left: {absolute: -28}, right: {absolute: 28}, bottom: {absolute: 26}, top: {absolute: 46}}
            graphic: {color: "#141923dd", text_color: "#8be0ab", corner_radius: 10, text: Crate, font_size: 12, bold: true, raycast_target: false}

      - name: Bar
        widget: {}
        anchors:
          target: parent
          left: {relative: 0, absolute: 136}
          right: {relative: 1, absolute: -146}
          bottom: {relative: 1, absolute: -40}
          top: {relative: 1, absolute: -22}
        graphic: {color: "#222937e6", corner_radius: 9}
        children:
          - name: Fill
            widget: {}
            anchors:
              target: parent
              left: {absolute: 3}
              right: {relative: 0.62}
              bottom: {absolute: 3}
              top: {absolute: -3}
            graphic: {color: "#4f8fe8", corner_radius: 6}

      - name: Drop
        widget: {}
        anchors:
          target: parent
          left: {relative: 0, absolute: 14}
          right: {relative: 0, absolute: 122}
          bottom: {relative: 1, absolute: -48}
          top: {relative: 1, absolute: -14}
        graphic: {<<: *button, text: Drop a box}
        handles: [click]
        control: {on_click: [emit: Dropper]}

      - name: Tip
        widget: {}
        anchors: {target: Drop, left: {absolute: 2}, right: {absolute: 80}, bottom: {absolute: -24}, top: {relative: 0, absolute: -6}}
        graphic: {color: "#00000000", text: "or drag one, and throw it", text_color: "#919bad", font_size: 13, text_align: middle_left, raycast_target: false}

      - name: Switch
        widget: {}
        anchors:
          target: parent
          left: {relative: 1, absolute: -132}
          right: {relative: 1, absolute: -14}
          bottom: {relative: 1, absolute: -48}
          top: {relative: 1, absolute: -14}
        graphic: *button
        handles: [click]
        control: {on_click: [toggle: Gate, toggle: When on, toggle: When off]}
        children:
          - name: When on
            rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
            graphic: {color: "#00000000", text: Trigger off, bold: true}
          - name: When off
            active: false
            rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
            graphic: {color: "#00000000", text: Trigger on, bold: true}

      - name: Reset
        widget: {}
        anchors:
          target: parent
          left: {relative: 1, absolute: -100}
          right: {relative: 1, absolute: -14}
          bottom: {relative: 0, absolute: 14}
          top: {relative: 0, absolute: 48}
        graphic: {<<: *button, text: Reset}
        handles: [click]
        control: {on_click: [reset: {}]}

      - name: Backpack
        rect: {anchor_min: [0, 0], anchor_max: [0, 0], pivot: [0, 0], anchored_position: [14, 14], size_delta: [132, 114]}
        graphic: {color: "#1a202cf0", corner_radius: 7}
        rect_mask: {}
        scroll_view: {content: Items, scrolls: [false, true], vertical_bar: {node: Track, handle: Thumb}}
        scrolling: {sensitivity: 30}
        handles: [begin_drag, drag, end_drag, scroll]
        children:
          - name: Items
            rect: {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], size_delta: [0, 218]}
            children:
              - name: Sword
                widget: {}
                anchors: {target: parent, left: {absolute: 6}, right: {absolute: -13}, bottom: {relative: 1, absolute: -32}, top: {absolute: -6}}
                graphic: {<<: *item, text: Sword}
                handles: [click]
              - {name: 盾牌, widget: {}, anchors: {<<: *below, target: Sword}, graphic: {<<: *item, text: 盾牌}, handles: [click]}
              - {name: Potion, widget: {}, anchors: {<<: *below, target: 盾牌}, graphic: {<<: *item, text: Potion}, handles: [click]}
              - {name: Map, widget: {}, anchors: {<<: *below, target: Potion}, graphic: {<<: *item, text: Map}, handles: [click]}
              - {name: Lantern, widget: {}, anchors: {<<: *below, target: Map}, graphic: {<<: *item, text: Lantern}, handles: [click]}
              - {name: Rope, widget: {}, anchors: {<<: *below, target: Lantern}, graphic: {<<: *item, text: Rope}, handles: [click]}
              - {name: Key, widget: {}, anchors: {<<: *below, target: Rope}, graphic: {<<: *item, text: Key}, handles: [click]}
          - name: Track
            rect: {anchor_min: [1, 0], anchor_max: [1, 1], anchored_position: [-6.5, 0], size_delta: [4, -12]}
            children:
              - {name: Thumb, rect: {size_delta: [0, 0]}, graphic: {color: "#59637a", corner_radius: 2, raycast_target: false}}

      - name: Link A
        widget: {}
        anchors:
          target: Backpack
          left: {relative: 1, absolute: 14}
          right: {relative: 1, absolute: 74}
          bottom: {relative: 0}
          top: {relative: 0, absolute: 28}
        graphic: {<<: *link, text: Link A}
      - name: Link B
        widget: {}
        anchors: {target: Link A, left: {relative: 1, absolute: 6}, right: {absolute: 66}, bottom: {}, top: {}}
        graphic: {<<: *link, text: Link B}
      - name: Link C
        widget: {}
        anchors: {target: Link B, left: {relative: 1, absolute: 6}, right: {absolute: 66}, bottom: {}, top: {}}
        graphic: {<<: *link, text: Link C}

      # Anchored to two points of the tray, so that a 2D collider and the floor lie behind all of it, on any screen.
      - name: Glass
        widget: {}
        anchors:
          left: {target: Low corner, absolute: 1}
          bottom: {target: Low corner, absolute: 1}
          right: {target: High corner, absolute: -1}
          top: {target: High corner, absolute: -1}
        graphic: {color: "#ffffff0c", corner_radius: 3}
        handles: [click]
        children:
          - name: Hint
            widget: {}
            anchors: {target: parent, left: {absolute: 1}, right: {absolute: -1}, bottom: {absolute: 1}, top: {relative: 0.2}}
            graphic: {color: "#141923e6", corner_radius: 4, text: "Click for UI, 2D and 3D", text_color: "#ffd98a", font_size: 13, bold: true, wrap: false, shrink: true, raycast_target: false}
