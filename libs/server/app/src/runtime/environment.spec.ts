import { readEnvironment } from './environment';

describe('the environment', () => {
  it('has a default for whatever is empty or missing', () => {
    expect(readEnvironment({ DATABASE_URL: '', PORT: '' })).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
  });

  it('gives lists, numbers and an origin', () => {
    const given = {
      KAFKA_BROKERS: 'one:9092, two.internal:9093',
      SCOREBOOK_TRUSTED_PROXIES: '::1,10.0.0.0/8',
      SCOREBOOK_PUBLIC_URL: 'https://Club.example.org:443/',
      SCOREBOOK_BACKUP_SECONDS: '0',
    };
    expect(readEnvironment(given)).toMatchObject({
      KAFKA_BROKERS: ['one:9092', 'two.internal:9093'],
      SCOREBOOK_TRUSTED_PROXIES: ['::1', '10.0.0.0/8'],
      SCOREBOOK_PUBLIC_URL: 'https://club.example.org',
      SCOREBOOK_BACKUP_SECONDS: 0,
    });
  });

  it.each(['UTC', 'UTC0', ':UTC', 'JST-9', 'CET', 'EST5EDT', 'Etc/GMT-14', 'Asia/Kolkata', `:${__filename}`])(
    'takes TZ=%s',
    (TZ) => expect(readEnvironment({ TZ })).toMatchObject({ TZ }),
  );

  it("names the half of Kafka's settings that is missing, and repeats no password", () => {
    const given = {
      KAFKA_BROKERS: 'club:hunter2@kafka:9092',
      KAFKA_SASL_PASSWORD: 'hunter2',
      KAFKA_TLS_KEY_FILE: 'key',
    };
    expect(() => readEnvironment(given)).toThrow(
      new Error(
        [
          'KAFKA_BROKERS must be host:port, or several with commas between.',
          'KAFKA_SASL_MECHANISM must be set, since KAFKA_SASL_PASSWORD is.',
          'KAFKA_SASL_USERNAME must be set, since KAFKA_SASL_PASSWORD is.',
          'KAFKA_TLS_CERT_FILE must be set, since KAFKA_TLS_KEY_FILE is.',
          'KAFKA_TLS must be true, since KAFKA_TLS_KEY_FILE is set.',
        ].join('\n'),
      ),
    );
  });

  it.each([
    ['PORT', '65536', '80x', '-1', '1e3', ' 80'],
    ['HOST', 'two words', 'http://here'],
    ['KAFKA_BROKERS', 'kafka', 'kafka:0', 'a:1,', 'PLAINTEXT://kafka:9092'],
    ['TZ', 'Europe/Budapset', 'Budapest', 'CEST', 'BST', '+02:00', 'CET-1CEST,M3.5.0,M10.5.0/3', ':/no/such/zone'],
    ['KAFKA_TLS', 'yes'],
    ['KAFKA_SASL_MECHANISM', 'gssapi'],
    ['KAFKA_TOPIC', '..', 'a b'],
    ['SCOREBOOK_TRUSTED_PROXIES', 'true', '10.0.0.0/33', '0.0.0.0/0', '10.0.0.0/', 'proxy'],
    ['SCOREBOOK_PUBLIC_URL', 'club.example.org', 'https://example.org/club', 'https://a:b@example.org', 'ftp://a'],
    ['SCOREBOOK_BACKUP_KEEP', '1'],
    ['SCOREBOOK_GNUBG_DEPTH', '9'],
  ])('refuses a bad %s', (name, ...values) => {
    for (const value of values) expect(() => readEnvironment({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  });
});
