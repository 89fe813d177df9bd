ALTER TABLE "orders" ADD COLUMN "receipt_number" integer;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_receipt_once" UNIQUE("site_id","receipt_number");