#include "unity/code/builtins.h"

#include "core/memory.h"

#include <string.h>

typedef struct builtin {
    const char *name, *base;
    // What Unity's Inspector offers to an event: the public methods and setters with no parameter or one. Null where
    // they are too many to list, or differ between versions, so that nothing is ever said to be lacking.
    const char *methods;
    bool has_more; // besides those, it has many whose names start in one of the usual ways
} builtin;

// A base stands before its subclasses.
static const builtin builtins[] = {
    {.name = "Object",
     .methods = " set_name set_hideFlags Destroy DestroyImmediate DestroyObject DontDestroyOnLoad Instantiate "},
    {.name = "GameObject",
     .base = "Object",
     .methods = " SetActive SetActiveRecursively SendMessage SendMessageUpwards BroadcastMessage set_layer set_tag "
                "set_isStatic "
                "set_active PlayAnimation StopAnimation "},
    {.name = "ScriptableObject", .base = "Object", .methods = " SetDirty "},
    {.name = "Component",
     .base = "Object",
     .methods = " SendMessage SendMessageUpwards BroadcastMessage set_tag set_active "},
    {.name = "Behaviour", .base = "Component", .methods = " set_enabled "},
    {.name = "MonoBehaviour",
     .base = "Behaviour",
     .methods =
         " CancelInvoke StartCoroutine StopCoroutine StopAllCoroutines set_useGUILayout set_runInEditMode print "},
    {.name = "UIBehaviour", .base = "MonoBehaviour", .methods = " "},
    {.name = "Selectable",
     .base = "UIBehaviour",
     .methods =
         " Select OnSelect OnDeselect OnMove OnPointerDown OnPointerUp OnPointerEnter OnPointerExit set_interactable "
         "set_targetGraphic set_image set_transition "},
    {.name = "Button", .base = "Selectable", .methods = " OnPointerClick OnSubmit "},
    {.name = "Toggle",
     .base = "Selectable",
     .methods = " OnPointerClick OnSubmit set_isOn set_group SetIsOnWithoutNotify Rebuild LayoutComplete "
                "GraphicUpdateComplete "},
    {.name = "Slider",
     .base = "Selectable",
     .methods = " Rebuild LayoutComplete GraphicUpdateComplete ",
     .has_more = true},
    {.name = "Scrollbar",
     .base = "Selectable",
     .methods = " Rebuild LayoutComplete GraphicUpdateComplete ",
     .has_more = true},
    {.name = "Dropdown", .base = "Selectable"},
    {.name = "TMP_Dropdown", .base = "Selectable"},
    {.name = "InputField", .base = "Selectable"},
    {.name = "TMP_InputField", .base = "Selectable"},
    {.name = "ToggleGroup", .base = "UIBehaviour"},
    {.name = "ScrollRect",
     .base = "UIBehaviour",
     .methods = " StopMovement Rebuild LayoutComplete GraphicUpdateComplete ",
     .has_more = true},
    {.name = "EventTrigger", .base = "MonoBehaviour", .methods = " ", .has_more = true},
    {.name = "Graphic",
     .base = "UIBehaviour",
     .methods = " Rebuild LayoutComplete GraphicUpdateComplete ",
     .has_more = true},
    {.name = "MaskableGraphic",
     .base = "Graphic",
     .methods = " RecalculateClipping RecalculateMasking ParentMaskStateChanged ",
     .has_more = true},
    {.name = "Image", .base = "MaskableGraphic", .methods = " DisableSpriteOptimizations ", .has_more = true},
    {.name = "RawImage", .base = "MaskableGraphic", .methods = " ", .has_more = true},
    {.name = "Text", .base = "MaskableGraphic", .methods = " FontTextureChanged ", .has_more = true},
    {.name = "TMP_Text", .base = "MaskableGraphic"},
    {.name = "TextMeshProUGUI", .base = "TMP_Text"},
    {.name = "TextMeshPro", .base = "TMP_Text"},
    {.name = "BaseMeshEffect", .base = "UIBehaviour", .methods = " ModifyMesh "},
    {.name = "Shadow", .base = "BaseMeshEffect"},
    {.name = "Outline", .base = "Shadow"},
    {.name = "Mask", .base = "UIBehaviour"},
    {.name = "RectMask2D", .base = "UIBehaviour"},
    {.name = "CanvasScaler", .base = "UIBehaviour"},
    {.name = "LayoutElement", .base = "UIBehaviour"},
    {.name = "ContentSizeFitter", .base = "UIBehaviour"},
    {.name = "AspectRatioFitter", .base = "UIBehaviour"},
    {.name = "LayoutGroup", .base = "UIBehaviour"},
    {.name = "GridLayoutGroup", .base = "LayoutGroup"},
    {.name = "HorizontalOrVerticalLayoutGroup", .base = "LayoutGroup"},
    {.name = "HorizontalLayoutGroup", .base = "HorizontalOrVerticalLayoutGroup"},
    {.name = "VerticalLayoutGroup", .base = "HorizontalOrVerticalLayoutGroup"},
    {.name = "EventSystem", .base = "UIBehaviour"},
    {.name = "BaseInputModule", .base = "UIBehaviour"},
    {.name = "PointerInputModule", .base = "BaseInputModule"},
    {.name = "StandaloneInputModule", .base = "PointerInputModule"},
    {.name = "TouchInputModule", .base = "PointerInputModule"},
    {.name = "InputSystemUIInputModule", .base = "BaseInputModule"},
    {.name = "BaseRaycaster", .base = "UIBehaviour"},
    {.name = "GraphicRaycaster", .base = "BaseRaycaster"},
    {.name = "PhysicsRaycaster", .base = "BaseRaycaster"},
    {.name = "Physics2DRaycaster", .base = "PhysicsRaycaster"},
    {.name = "Transform", .base = "Component"},
    {.name = "RectTransform", .base = "Transform"},
    {.name = "Canvas", .base = "Behaviour"},
    {.name = "CanvasGroup", .base = "Behaviour"},
    {.name = "Camera", .base = "Behaviour"},
    {.name = "Animator", .base = "Behaviour"},
    {.name = "SpriteRenderer", .base = "Component"},
    {.name = "Collider", .base = "Component"},
    {.name = "BoxCollider", .base = "Collider"},
    {.name = "SphereCollider", .base = "Collider"},
    {.name = "CapsuleCollider", .base = "Collider"},
    {.name = "MeshCollider", .base = "Collider"},
    {.name = "TerrainCollider", .base = "Collider"},
    {.name = "CharacterController", .base = "Collider"},
    {.name = "Collider2D", .base = "Behaviour"},
    {.name = "BoxCollider2D", .base = "Collider2D"},
    {.name = "CircleCollider2D", .base = "Collider2D"},
    {.name = "CapsuleCollider2D", .base = "Collider2D"},
    {.name = "PolygonCollider2D", .base = "Collider2D"},
    {.name = "EdgeCollider2D", .base = "Collider2D"},
    {.name = "CompositeCollider2D", .base = "Collider2D"},
    {.name = "TilemapCollider2D", .base = "Collider2D"},
};

bool hs_is_listed(const char *list, const char *word) {
    const size_t length = word ? strlen(word) : 0;
    for (const char *at = list + 1; length > 0 && (at = strstr(at, word)) != NULL; at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static const builtin *find(const char *class) {
    for (size_t i = 0; class && i < HS_COUNT(builtins); i++)
        if (builtins[i].name[0] == class[0] && strcmp(builtins[i].name, class) == 0)
            return &builtins[i];
    return NULL;
}

static const builtin *base_of(const builtin *class) {
    for (size_t i = (size_t)(class - builtins); class->base && i-- > 0;)
        if (builtins[i].name[0] == class->base[0] && strcmp(builtins[i].name, class->base) == 0)
            return &builtins[i];
    return NULL;
}

const char *hs_builtin_base(const char *class) {
    const builtin *found = find(class);
    return found ? found->base : NULL;
}

bool hs_is_builtin(const char *class) {
    return find(class) != NULL;
}

bool hs_builtin_is(const char *class, const char *ancestor) {
    if (class && strcmp(class, ancestor) == 0)
        return true;
    for (const builtin *at = find(class); at; at = base_of(at))
        if (strcmp(at->name, ancestor) == 0)
            return true;
    return false;
}

bool hs_builtin_has(const char *class, const char *method) {
    for (const builtin *at = find(class); at; at = base_of(at))
        if (at->methods && hs_is_listed(at->methods, method))
            return true;
    return false;
}

static bool starts_as_usual(const char *method) {
    static const char *const starts[] = {"set_", "Set", "On", "Calculate", "Register", "Unregister"};
    for (size_t i = 0; i < HS_COUNT(starts); i++)
        if (strncmp(method, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

bool hs_builtin_lacks(const char *class, const char *method) {
    for (const builtin *at = find(class); at; at = base_of(at))
        if (!at->methods || (at->has_more && starts_as_usual(method)))
            return false;
    return hs_is_builtin(class) && !hs_builtin_has(class, method);
}
