natsy store 2
θ’ατ