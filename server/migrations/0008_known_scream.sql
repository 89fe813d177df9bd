ALTER TABLE "accounts" ADD COLUMN "notifications_disabled" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "likes" ADD COLUMN "automatic" boolean DEFAULT false NOT NULL;