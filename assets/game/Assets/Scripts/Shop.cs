using UnityEngine;
using UnityEngine.UI;

public class Shop : MonoBehaviour
{
    [SerializeField] Text purse;
    [SerializeField] int coins;

    public void Buy(int price)
    {
        if (price > coins)
            return;
        coins -= price;
        purse.text = coins.ToString();
    }
}
