public partial class Menu : Page {
    [System.Serializable] class Tab { public GameObject page; void Hide() => page.SetActive(false); }
    public Button play; public CanvasGroup group; public Menu other; public Tab[] tabs; public List<GameObject> pages;
    static Menu Instance; Image kept; Image Kept => kept; const string Next = "Two";
    void Awake() { Instance = this; kept = transform.Find("Play").GetComponent<Image>(); group.alpha = 0.5f; }
    void Start() {
        play.onClick.AddListener(() => { other.Go(!page.activeSelf); });
        play.onClick.AddListener(delegate { Show(page); });
        play.onClick.AddListener(this.Load);
        new GameObject("Input", typeof(EventSystem));
    }
    public override void Go(bool on) { base.Go(on); if (on) return; else Kept.raycastTarget = true; enabled = !on; }
    void Show(GameObject o, int n = -1) { o?.SetActive(true); foreach (var p in pages) p.SetActive(n > 0); }
    void Load() { SceneManager.LoadScene(Next); Menu.Instance.tabs[0].page.transform.GetChild(1).SetParent(null); }
    void Update() { pages.ForEach(p => Destroy((p as Component).gameObject)); try { Load(); } catch (E e) when (x) { } }
}
public class Page : MonoBehaviour { [SerializeField] protected GameObject page; public virtual void Go(bool on) { page.SetActive(on); } }
