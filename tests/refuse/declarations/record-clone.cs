record R { public R Clone() => this; }
