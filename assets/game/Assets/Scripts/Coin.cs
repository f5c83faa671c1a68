using UnityEngine;

public class Coin : MonoBehaviour
{
    [SerializeField] int worth = 1;

    bool taken;

    void OnTriggerEnter2D(Collider2D other)
    {
        // The player has two colliders, and both may enter in one step.
        if (taken || !other.CompareTag("Player"))
            return;
        taken = true;
        other.GetComponent<Player>().Collect(worth);
        Destroy(gameObject);
    }
}
