int a[] = null;
