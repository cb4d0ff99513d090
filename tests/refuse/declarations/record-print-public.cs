record R { public virtual bool PrintMembers(System.Text.StringBuilder b) => true; }
