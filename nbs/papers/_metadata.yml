code-fold: true
