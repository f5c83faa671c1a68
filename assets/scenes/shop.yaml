# A shop with four faults of the kind that real ones have. docs/dead-button.md finds them.
hitscope: 1
ordering: modern

templates:
  - &fill {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
  - &button {color: "#3f7fdc", corner_radius: 8, font_size: 16, bold: true}
  - &label {color: "#00000000", raycast_target: false}
  - &ware {color: "#2c3547", corner_radius: 8, font_size: 15}

nodes:
  - name: Shop
    canvas: {}
    scaler: {reference: [760, 500], match: 0}
    graphic_raycaster: {}
    children:
      - name: Window
        rect: {size_delta: [480, 390]}
        graphic: {color: "#1f2633", corner_radius: 14}
      - name: Title
        rect: {anchored_position: [-100, 156], size_delta: [232, 40]}
        graphic: {<<: *label, text: General store, font_size: 24, bold: true, text_align: middle_left}
      # Fault: the scaler follows the width alone, so on a wide screen this leaves by the top.
      - name: Close
        rect: {anchored_position: [204, 162], size_delta: [44, 44]}
        graphic: {<<: *ware, text: ×, font_size: 24}
        handles: [click]
      - name: Wares
        rect: {anchored_position: [0, 14], size_delta: [432, 212]}
        grid: {cell_size: [136, 100], spacing: [12, 12]}
        children:
          - {name: Sword, rect: {}, graphic: {<<: *ware, text: "Sword\n120 gold"}, handles: [click]}
          - {name: Shield, rect: {}, graphic: {<<: *ware, text: "Shield\n80 gold"}, handles: [click]}
          - {name: Potion, rect: {}, graphic: {<<: *ware, text: "Potion\n15 gold"}, handles: [click]}
          - {name: Map, rect: {}, graphic: {<<: *ware, text: "Map\n40 gold"}, handles: [click]}
          - {name: Lamp, rect: {}, graphic: {<<: *ware, text: "Lamp\n25 gold"}, handles: [click]}
          - {name: Rope, rect: {}, graphic: {<<: *ware, text: "Rope\n10 gold"}, handles: [click]}
      # Fault: a nested canvas needs a raycaster of its own.
      - name: Extras
        rect: {anchored_position: [-148, -136], size_delta: [136, 48]}
        canvas: {}
        children:
          - {name: Gift, rect: *fill, graphic: {<<: *button, text: Gift}, handles: [click]}
      # Fault: the group was never made interactable again.
      - name: Trade
        rect: {anchored_position: [0, -136], size_delta: [136, 48]}
        group: {interactable: false}
        children:
          - {name: Sell, rect: *fill, graphic: {<<: *button, text: Sell}, handles: [click]}
      - name: Buy
        rect: {anchored_position: [148, -136], size_delta: [136, 48]}
        graphic: {<<: *button, text: Buy}
        handles: [click]
        control: {on_click: [set: {node: Purse, graphic: {text: Thank you!}}]}

  - name: HUD
    canvas: {sorting_order: 1}
    scaler: {reference: [760, 500], match: 0}
    graphic_raycaster: {}
    children:
      - name: Purse
        rect: {anchor_min: [0, 1], anchor_max: [0, 1], pivot: [0, 1], anchored_position: [14, -14], size_delta: [104, 30]}
        graphic: {color: "#2c3547", corner_radius: 15, text: 300 gold, text_color: "#ffcb5c", bold: true}
      # Fault: the backing of a message that faded out, and still takes clicks.
      - name: Veil
        rect: {anchored_position: [230, -150], size_delta: [300, 100]}
        graphic: {color: "#00000000"}
