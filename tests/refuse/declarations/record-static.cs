static record R;
