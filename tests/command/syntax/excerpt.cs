public void Load()
{
    var items = repository.GetAll();
    button1.Click += (s, e) => Show(items, new Widget());
    Logger log = null;
}
