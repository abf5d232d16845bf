import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The outcome of a command that came with an idempotency key. */
@Entity('receipts')
export class ReceiptEntity {
  @PrimaryColumn('text') command!: string;
  @Column('text') digest!: string;
  @Column('text') outcome!: string;
  @Column('timestamptz') createdAt!: Date;
}
