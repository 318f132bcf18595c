qr-code = QR code of the link
qr-too-long = This link is too long for a QR code. Copy it instead.
