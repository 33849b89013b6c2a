natsy store 1
+ÁÌß