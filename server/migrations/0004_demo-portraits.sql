CREATE TABLE "demo_portraits" (
	"photo_id" bigint PRIMARY KEY NOT NULL,
	"portrait" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "demo_portraits" ADD CONSTRAINT "demo_portraits_photo_id_photos_id_fk" FOREIGN KEY ("photo_id") REFERENCES "public"."photos"("id") ON DELETE cascade ON UPDATE no action;