using UnityEngine;
using UnityEngine.UI;

[RequireComponent(typeof(Rigidbody2D))]
public class Player : MonoBehaviour
{
    [SerializeField] float speed = 5;
    [SerializeField] float jumpSpeed = 11;
    [SerializeField] Text purse;

    Rigidbody2D body;
    int coins;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
    }

    void Update()
    {
        bool standing = Mathf.Abs(body.velocity.y) < 0.01f;
        float rise = standing && Input.GetButtonDown("Jump") ? jumpSpeed : body.velocity.y;
        body.velocity = new Vector2(Input.GetAxis("Horizontal") * speed, rise);
    }

    public void Collect(int worth)
    {
        coins += worth;
        purse.text = coins.ToString();
    }
}
