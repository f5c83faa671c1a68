using UnityEngine;

public class Options : MonoBehaviour
{
    public void SetMusic(float volume) => PlayerPrefs.SetFloat("music", volume);

    public void SetEffects(float volume) => PlayerPrefs.SetFloat("effects", volume);

    public void SetCrickets(bool on) => PlayerPrefs.SetInt("crickets", on ? 1 : 0);

    public void SetMute(bool on) => AudioListener.pause = on;

    public void SetQuality(int level) => QualitySettings.SetQualityLevel(level);

    public void SetBrightness(float brightness) => PlayerPrefs.SetFloat("brightness", brightness);

    public void SetFullScreen(bool on) => Screen.fullScreen = on;

    public void SetHints(bool on) => PlayerPrefs.SetInt("hints", on ? 1 : 0);

    public void EraseProgress()
    {
        PlayerPrefs.DeleteKey("coins");
    }
}
