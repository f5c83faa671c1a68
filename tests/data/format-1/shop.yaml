hitscope: 1
ordering: modern
nodes:
  - name: Shop
    canvas: {}
    scaler: {reference: [760, 500]}
    graphic_raycaster: {}
    children:
      - name: Window
        rect: {size_delta: [480, 390]}
        graphic: {color: "#1f2633", corner_radius: 14}
      - name: Title
        rect: {anchored_position: [-100, 156], size_delta: [232, 40]}
        graphic: {color: "#00000000", raycast_target: false, text: General store, font_size: 24, text_align: middle_left, bold: true}
      - name: Close
        rect: {anchored_position: [204, 162], size_delta: [44, 44]}
        graphic: {color: "#2c3547", corner_radius: 8, text: "×", font_size: 24}
        handles: [click]
      - name: Wares
        rect: {anchored_position: [0, 14], size_delta: [432, 212]}
        grid: {cell_size: [136, 100], spacing: [12, 12]}
        children:
          - name: Sword
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Sword\n120 gold", font_size: 15}
            handles: [click]
          - name: Shield
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Shield\n80 gold", font_size: 15}
            handles: [click]
          - name: Potion
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Potion\n15 gold", font_size: 15}
            handles: [click]
          - name: Map
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Map\n40 gold", font_size: 15}
            handles: [click]
          - name: Lamp
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Lamp\n25 gold", font_size: 15}
            handles: [click]
          - name: Rope
            rect: {}
            graphic: {color: "#2c3547", corner_radius: 8, text: "Rope\n10 gold", font_size: 15}
            handles: [click]
      - name: Extras
        canvas: {}
        rect: {anchored_position: [-148, -136], size_delta: [136, 48]}
        children:
          - name: Gift
            rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
            graphic: {color: "#3f7fdc", corner_radius: 8, text: Gift, font_size: 16, bold: true}
            handles: [click]
      - name: Trade
        rect: {anchored_position: [0, -136], size_delta: [136, 48]}
        group: {interactable: false}
        children:
          - name: Sell
            rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
            graphic: {color: "#3f7fdc", corner_radius: 8, text: Sell, font_size: 16, bold: true}
            handles: [click]
      - name: Buy
        rect: {anchored_position: [148, -136], size_delta: [136, 48]}
        graphic: {color: "#3f7fdc", corner_radius: 8, text: Buy, font_size: 16, bold: true}
        handles: [click]
        control: {on_click: [{set: {node: Purse, graphic: {text: "Thank you!"}}}]}
  - name: HUD
    canvas: {sorting_order: 1}
    scaler: {reference: [760, 500]}
    graphic_raycaster: {}
    children:
      - name: Purse
        rect: {anchor_min: [0, 1], anchor_max: [0, 1], pivot: [0, 1], anchored_position: [14, -14], size_delta: [104, 30]}
        graphic: {color: "#2c3547", corner_radius: 15, text: "300 gold", text_color: "#ffcb5c", bold: true}
      - name: Veil
        rect: {anchored_position: [230, -150], size_delta: [300, 100]}
        graphic: {color: "#00000000"}
