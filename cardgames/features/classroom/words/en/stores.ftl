store-class = class results
