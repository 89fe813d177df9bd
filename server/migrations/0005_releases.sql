TRUNCATE releases, deployments, idempotency_records;--> statement-breakpoint
CREATE TABLE "release_events" (
	"serial" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "release_events_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp with time zone NOT NULL,
	"name" text NOT NULL,
	"action" text NOT NULL,
	"id" text,
	"replaced" text,
	"percent" integer,
	"site" text,
	"actor" text NOT NULL,
	"reason" text
);
--> statement-breakpoint
CREATE TABLE "release_reports" (
	"name" text NOT NULL,
	"id" text NOT NULL,
	"visitor" text NOT NULL,
	"source" text NOT NULL,
	"loads" integer NOT NULL,
	"errors" integer NOT NULL,
	"last_error" text,
	"first_at" timestamp with time zone NOT NULL,
	CONSTRAINT "release_reports_name_id_visitor_pk" PRIMARY KEY("name","id","visitor")
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "tokens_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"secret_hash" text NOT NULL,
	"packages" text[],
	"email" text,
	"created_at" timestamp with time zone NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "tokens_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
ALTER TABLE "idempotency_records" DROP CONSTRAINT "idempotency_records_member_id_accounts_id_fk";
--> statement-breakpoint
ALTER TABLE "idempotency_records" DROP CONSTRAINT "idempotency_records_member_id_route_key_pk";--> statement-breakpoint
ALTER TABLE "idempotency_records" ADD COLUMN "caller" text NOT NULL;--> statement-breakpoint
ALTER TABLE "idempotency_records" ADD CONSTRAINT "idempotency_records_caller_route_key_pk" PRIMARY KEY("caller","route","key");--> statement-breakpoint
ALTER TABLE "deployments" ADD COLUMN "deployment" jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "commit" text;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "author" text;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "publisher_email" text;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "wanted_at" timestamp with time zone NOT NULL;--> statement-breakpoint
CREATE INDEX "release_events_by_package" ON "release_events" USING btree ("name","serial");--> statement-breakpoint
ALTER TABLE "idempotency_records" DROP COLUMN "member_id";--> statement-breakpoint
ALTER TABLE "deployments" DROP COLUMN "live_id";