# Edge anchors. Resize the window, click a widget to see its anchors, and drag it.
hitscope: 1

templates:
  - &tile {color: "#2c3547", corner_radius: 7, font_size: 13}
  - &blue {color: "#3d5f99", corner_radius: 7, font_size: 13}
  - &beside {target: Moon, left: {absolute: -37}, right: {absolute: 37}}
  - &tag {color: "#141923e6", corner_radius: 10, font_size: 12, bold: true}

nodes:
  - name: Camera
    position: [0, 3.2, -7]
    rotation: [24, 0, 0]
    camera: {main: true, fov: 40, viewport: [0.25, 0.28, 0.5, 0.56]}
    physics_raycaster: {}
  - name: Turntable
    position: [0, -0.6, 0]
    color: "#333b4c"
    collider: {size: [4, 0.2, 4]}
    body: {motion: kinematic, angular_velocity: [0, 24, 0]}
    children:
      - name: Moon
        position: [-1.5, 0.5, -0.6]
        color: "#54c482"
        collider: {shape: sphere, radius: 0.4}

  - name: HUD
    canvas: {}
    graphic_raycaster: {}
    children:
      - name: Corner
        widget: {}
        anchors:
          target: parent
          left: {relative: 0, absolute: 14}
          right: {relative: 0, absolute: 114}
          bottom: {relative: 1, absolute: -50}
          top: {relative: 1, absolute: -14}
        graphic: {<<: *tile, text: Corner}
      - name: Other corner
        widget: {}
        anchors:
          target: parent
          left: {relative: 1, absolute: -114}
          right: {relative: 1, absolute: -14}
          bottom: {relative: 1, absolute: -50}
          top: {relative: 1, absolute: -14}
        graphic: {<<: *tile, text: Corner}
      - name: Between
        widget: {}
        anchors:
          target: Corner
          left: {relative: 1, absolute: 10}
          right: {target: Other corner, relative: 0, absolute: -10}
          bottom: {}
          top: {}
        graphic: {<<: *blue, text: A target for each edge}

      - name: Share
        widget: {}
        anchors:
          target: parent
          left: {relative: 0, absolute: 14}
          right: {relative: 0.22}
          bottom: {relative: 0.55}
          top: {relative: 1, absolute: -64}
        graphic: {<<: *tile, text: "22% of the width"}
      - name: Square
        widget: {pivot: [0.5, 1], aspect: {based_on: width, ratio: 1.5}}
        anchors: {target: Share, left: {}, right: {}, top: {relative: 0, absolute: -10}}
        graphic: {<<: *blue, text: "Stays 3:2"}

      - name: Window
        panel: {}
        anchors:
          target: parent
          left: {relative: 0.78}
          right: {absolute: -14}
          bottom: {relative: 0.3}
          top: {absolute: -64}
        graphic: {color: "#1b212d", corner_radius: 8}
        children:
          - name: Clipped
            widget: {min_size: [120, 36], pivot: [0, 0.5]}
            anchors: {target: parent, left: {absolute: 10}, right: {absolute: 60}, bottom: {relative: 1, absolute: -46}, top: {absolute: -10}}
            graphic: {<<: *tile, text: "  Clipped by a panel", text_align: middle_left, wrap: false}
          - name: Minimum
            widget: {min_size: [84, 36]}
            anchors: {target: parent, left: {relative: 0.25}, right: {relative: 0.75}, bottom: {relative: 0.5, absolute: -18}, top: {relative: 0.5, absolute: 18}}
            graphic: {<<: *blue, text: At least 84}

      - name: First
        widget: {}
        anchors:
          target: parent
          left: {relative: 0, absolute: 14}
          right: {relative: 0.22}
          bottom: {relative: 0, absolute: 14}
          top: {relative: 0, absolute: 50}
        graphic: {<<: *tile, text: A chain}
      - name: Second
        widget: {}
        anchors: {target: First, left: {relative: 1, absolute: 10}, right: {relative: 2, absolute: 10}, bottom: {}, top: {absolute: 14}}
        graphic: {<<: *blue, text: each one}
      - name: Third
        widget: {}
        anchors: {target: Second, left: {relative: 1, absolute: 10}, right: {relative: 2, absolute: 10}, bottom: {}, top: {absolute: 14}}
        graphic: {<<: *blue, text: anchored to}
      - name: Fourth
        widget: {}
        anchors: {target: Third, left: {relative: 1, absolute: 10}, right: {target: parent, absolute: -14}, bottom: {}, top: {absolute: 14}}
        graphic: {<<: *blue, text: the last}

      # A point target, in the three update modes. The lower two catch up only on a resize, or when shown again.
      - name: On update
        widget: {}
        anchors: {<<: *beside, bottom: {absolute: 22}, top: {absolute: 42}}
        graphic: {<<: *tag, text: on_update, text_color: "#8be0ab"}
      - name: On enable
        widget: {}
        anchors: {<<: *beside, update: on_enable, bottom: {absolute: -42}, top: {absolute: -22}}
        graphic: {<<: *tag, text: on_enable, text_color: "#ffcb5c"}
      - name: On start
        widget: {}
        anchors: {<<: *beside, update: on_start, bottom: {absolute: -66}, top: {absolute: -46}}
        graphic: {<<: *tag, text: on_start, text_color: "#bb9cff"}
      - name: Show again
        widget: {}
        anchors:
          target: Camera
          left: {relative: 0.5, absolute: -70}
          right: {relative: 0.5, absolute: 70}
          bottom: {relative: 1, absolute: -30}
          top: {relative: 1, absolute: -2}
        graphic: {<<: *tile, text: Hide and show tags, bold: true}
        handles: [click]
        control: {on_click: [toggle: On enable, toggle: On start, toggle: On enable, toggle: On start]}
