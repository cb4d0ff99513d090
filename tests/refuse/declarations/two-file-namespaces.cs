namespace A;
namespace B;
