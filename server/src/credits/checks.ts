const TAKING_BACK = `
  select 'refund' as reason, id::text, order_id from refunds
  union all select 'reversal', id::text, order_id from reversals`;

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

  taken_back: `
    select o.account_id, format('Order %s is %s with %s of its %s credits undone, and %s were taken back.',
      o.id, o.status, o.reversed_credits, o.credits, coalesce(t.taken, 0))
    from orders o
    left join (
      select c.order_id, -sum(l.amount) as taken from (${TAKING_BACK}) c
      join ledger l on l.reason = c.reason and l.cause_id = c.id group by c.order_id
    ) t on t.order_id = o.id
    where coalesce(t.taken, 0) not between 0 and o.reversed_credits
      or o.reversed_credits > o.credits
      or (o.status in ('refunded', 'charged_back') and o.reversed_credits < o.credits)`,

  taken_without_cause: `
    select l.account_id, format('Ledger row %s takes back %s credits for no %s of this account.', l.id, -l.amount, l.reason)
    from ledger l
    where l.reason in ('refund', 'reversal') and not exists (
      select from (${TAKING_BACK}) c join orders o on o.id = c.order_id
      where c.reason = l.reason and c.id = l.cause_id and o.account_id = l.account_id)`,

  money_returned: `
    select o.account_id, format('Order %s is %s, but %s of its %s minor units went back.', o.id, o.status, coalesce(sum(r.amount), 0), o.amount)
    from orders o
    left join reversals r on r.order_id = o.id and r.sale_id = o.sale_id and r.currency = o.currency
    where o.status in ('completed', 'refunded', 'charged_back')
    group by o.id
    having o.status <> case
      when bool_or(r.kind = 'chargeback') then 'charged_back'
      when sum(r.amount) >= o.amount then 'refunded'
      else 'completed' end`,
};
