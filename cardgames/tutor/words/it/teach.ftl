qr-code = Codice QR del link
qr-too-long = Questo link è troppo lungo per un codice QR. Copialo.
