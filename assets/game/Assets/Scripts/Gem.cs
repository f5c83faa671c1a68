using UnityEngine;

public class Gem : MonoBehaviour
{
    [SerializeField] int worth = 10;

    void OnTriggerEnter(Collider other)
    {
        if (!other.CompareTag("Player"))
            return;
        other.GetComponent<Player>().Collect(worth);
        Destroy(gameObject);
    }
}
