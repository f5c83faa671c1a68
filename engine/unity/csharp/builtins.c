#include "unity/csharp/builtins.h"

#include "unity/csharp/tokens.h"

typedef struct builtin {
    const char *name, *base;
    // What Unity's Inspector offers to an event: the public methods and setters with no parameter or one. Null where
    // they are too many to list, or differ between versions, so that nothing is ever said to be lacking.
    const char *methods;
} builtin;

// A base stands before its subclasses.
static const builtin builtins[] = {
    {"Object", NULL, " set_name set_hideFlags Destroy DestroyImmediate DestroyObject DontDestroyOnLoad Instantiate "},
    {"GameObject", "Object",
     " SetActive SetActiveRecursively SendMessage SendMessageUpwards BroadcastMessage set_layer set_tag set_isStatic "
     "set_active PlayAnimation StopAnimation "},
    {"ScriptableObject", "Object", " SetDirty "},
    {"Component", "Object", " SendMessage SendMessageUpwards BroadcastMessage set_tag set_active "},
    {"Behaviour", "Component", " set_enabled "},
    {"MonoBehaviour", "Behaviour",
     " CancelInvoke StartCoroutine StopCoroutine StopAllCoroutines set_useGUILayout set_runInEditMode print "},
    {"UIBehaviour", "MonoBehaviour", " "},
    {"Selectable", "UIBehaviour",
     " Select OnSelect OnDeselect OnMove OnPointerDown OnPointerUp OnPointerEnter OnPointerExit set_interactable "
     "set_targetGraphic set_image set_transition "},
    {"Button", "Selectable", " OnPointerClick OnSubmit "},
    {"Toggle", "Selectable",
     " OnPointerClick OnSubmit set_isOn set_group SetIsOnWithoutNotify Rebuild LayoutComplete GraphicUpdateComplete "},
    {"Slider", "Selectable", NULL},
    {"Scrollbar", "Selectable", NULL},
    {"Dropdown", "Selectable", NULL},
    {"TMP_Dropdown", "Selectable", NULL},
    {"InputField", "Selectable", NULL},
    {"TMP_InputField", "Selectable", NULL},
    {"ToggleGroup", "UIBehaviour", NULL},
    {"ScrollRect", "UIBehaviour", NULL},
    {"EventTrigger", "MonoBehaviour", NULL},
    {"Graphic", "UIBehaviour", NULL},
    {"MaskableGraphic", "Graphic", NULL},
    {"Image", "MaskableGraphic", NULL},
    {"RawImage", "MaskableGraphic", NULL},
    {"Text", "MaskableGraphic", NULL},
    {"TMP_Text", "MaskableGraphic", NULL},
    {"TextMeshProUGUI", "TMP_Text", NULL},
    {"TextMeshPro", "TMP_Text", NULL},
    {"BaseMeshEffect", "UIBehaviour", " ModifyMesh "},
    {"Shadow", "BaseMeshEffect", NULL},
    {"Outline", "Shadow", NULL},
    {"Mask", "UIBehaviour", NULL},
    {"RectMask2D", "UIBehaviour", NULL},
    {"CanvasScaler", "UIBehaviour", NULL},
    {"LayoutElement", "UIBehaviour", NULL},
    {"ContentSizeFitter", "UIBehaviour", NULL},
    {"AspectRatioFitter", "UIBehaviour", NULL},
    {"LayoutGroup", "UIBehaviour", NULL},
    {"GridLayoutGroup", "LayoutGroup", NULL},
    {"HorizontalOrVerticalLayoutGroup", "LayoutGroup", NULL},
    {"HorizontalLayoutGroup", "HorizontalOrVerticalLayoutGroup", NULL},
    {"VerticalLayoutGroup", "HorizontalOrVerticalLayoutGroup", NULL},
    {"EventSystem", "UIBehaviour", NULL},
    {"BaseInputModule", "UIBehaviour", NULL},
    {"PointerInputModule", "BaseInputModule", NULL},
    {"StandaloneInputModule", "PointerInputModule", NULL},
    {"TouchInputModule", "PointerInputModule", NULL},
    {"InputSystemUIInputModule", "BaseInputModule", NULL},
    {"BaseRaycaster", "UIBehaviour", NULL},
    {"GraphicRaycaster", "BaseRaycaster", NULL},
    {"PhysicsRaycaster", "BaseRaycaster", NULL},
    {"Physics2DRaycaster", "PhysicsRaycaster", NULL},
    {"Transform", "Component", NULL},
    {"RectTransform", "Transform", NULL},
    {"Canvas", "Behaviour", NULL},
    {"CanvasGroup", "Behaviour", NULL},
    {"Camera", "Behaviour", NULL},
    {"Animator", "Behaviour", NULL},
    {"SpriteRenderer", "Component", NULL},
    {"Collider", "Component", NULL},
    {"BoxCollider", "Collider", NULL},
    {"SphereCollider", "Collider", NULL},
    {"CapsuleCollider", "Collider", NULL},
    {"MeshCollider", "Collider", NULL},
    {"TerrainCollider", "Collider", NULL},
    {"CharacterController", "Collider", NULL},
    {"Collider2D", "Behaviour", NULL},
    {"BoxCollider2D", "Collider2D", NULL},
    {"CircleCollider2D", "Collider2D", NULL},
    {"CapsuleCollider2D", "Collider2D", NULL},
    {"PolygonCollider2D", "Collider2D", NULL},
    {"EdgeCollider2D", "Collider2D", NULL},
    {"CompositeCollider2D", "Collider2D", NULL},
    {"TilemapCollider2D", "Collider2D", NULL},
};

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

const char *hs_cs_builtin_base(const char *class) {
    const builtin *found = find(class);
    return found ? found->base : NULL;
}

bool hs_cs_is_builtin(const char *class) {
    return find(class) != NULL;
}

bool hs_cs_builtin_is(const char *class, const char *ancestor) {
    for (const builtin *at = find(class); at; at = base_of(at))
        if (strcmp(at->name, ancestor) == 0)
            return true;
    return class && strcmp(class, ancestor) == 0;
}

bool hs_cs_builtin_has(const char *class, const char *method) {
    for (const builtin *at = find(class); at; at = base_of(at))
        if (at->methods && hs_cs_listed(at->methods, method))
            return true;
    return false;
}

bool hs_cs_builtin_lacks(const char *class, const char *method) {
    for (const builtin *at = find(class); at; at = base_of(at))
        if (!at->methods)
            return false;
    return hs_cs_is_builtin(class) && !hs_cs_builtin_has(class, method);
}
