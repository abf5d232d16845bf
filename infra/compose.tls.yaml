# Serves the club over HTTPS and HTTP/2. Give it after compose.yaml: -f infra/compose.yaml -f infra/compose.tls.yaml
services:
  proxy:
    ports: ['443:443']
    volumes:
      - ./nginx-tls.conf:/etc/nginx/scorebook/nginx-tls.conf:ro
      - ${SCOREBOOK_TLS_DIR:?name the folder of fullchain.pem and privkey.pem}:/etc/nginx/scorebook/tls:ro
