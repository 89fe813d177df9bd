ALTER TABLE "chats" ADD COLUMN "partner_wrote" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "answer_due_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "messages_awaiting_answer" ON "messages" USING btree ("answer_due_at") WHERE answer_due_at is not null;