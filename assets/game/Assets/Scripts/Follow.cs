using UnityEngine;

public class Follow : MonoBehaviour
{
    [SerializeField] Transform target;
    [SerializeField] float leftmost;
    [SerializeField] float rightmost;

    void LateUpdate()
    {
        Vector3 place = transform.position;
        place.x = Mathf.Clamp(target.position.x, leftmost, rightmost);
        transform.position = place;
    }
}
