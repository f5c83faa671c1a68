using UnityEngine;
using UnityEngine.SceneManagement;

public class MainMenu : MonoBehaviour
{
    [SerializeField] GameObject titlePage;
    [SerializeField] GameObject settingsPage;

    void Start()
    {
        ShowTitle();
    }

    public void ShowTitle()
    {
        titlePage.SetActive(true);
        settingsPage.SetActive(false);
    }

    public void OpenSettings()
    {
        titlePage.SetActive(false);
        settingsPage.SetActive(true);
    }

    public void Play()
    {
        SceneManager.LoadScene("Level");
    }

    public void Quit()
    {
        Application.Quit();
    }
}
