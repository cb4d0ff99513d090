public namespace Shapes { }
