auth_modules: {}
