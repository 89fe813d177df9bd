/** What must never be so. Each gives the account and a sentence for every case that it finds. */
export const CHECKS = {
  balance: `
    select a.id, format('The balance is %s, but its ledger rows add up to %s.', a.credits, coalesce(l.total, 0))
    from accounts a
    left join (select account_id, sum(amount) as total from ledger group by account_id) l on l.account_id = a.id
    where a.credits <> coalesce(l.total, 0)`,

  overdrawn: `
    select account_id, format('The balance fell below zero at ledger row %s.', min(id))
    from (select account_id, id, sum(amount) over (partition by account_id order by id) as balance from ledger) l
    where balance < 0
    group by account_id`,

  order_credits: `
    select o.account_id, case
      when l.id is null then format('Order %s was paid, but its %s credits were never booked.', o.id, o.credits)
      when l.account_id <> o.account_id then format('Order %s was booked to account %s.', o.id, l.account_id)
      else format('Order %s is for %s credits, but %s were booked.', o.id, o.credits, l.amount) end
    from orders o
    left join ledger l on l.reason = 'order' and l.cause_id = o.id::text
    where o.completed_at is not null and (l.id is null or l.account_id <> o.account_id or l.amount <> o.credits)`,

  unpaid_credits: `
    select l.account_id, format('Ledger row %s books %s credits for order %s, which was never paid.', l.id, l.amount, l.cause_id)
    from ledger l
    where l.reason = 'order'
      and not exists (select from orders o where o.id::text = l.cause_id and o.completed_at is not null)`,

  order_status: `
    select account_id, format('Order %s is %s, but has %s time of payment.', id, status, case when completed_at is null then 'no' else 'a' end)
    from orders
    where (status in ('completed', 'refunded', 'charged_back')) <> (completed_at is not null)`,
};
