-- The ledger is only added to, and each payment's balances are the sums of its entries.

CREATE FUNCTION refuse_to_rewrite_money() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- A site that never took a payment can still empty its jobs.
    IF TG_OP = 'TRUNCATE' AND NOT EXISTS (SELECT FROM ledger) THEN
        RETURN NULL;
    END IF;
    RAISE 'Money changes only by adding an entry to the ledger.'
        USING ERRCODE = 'integrity_constraint_violation';
END $$;

CREATE TRIGGER ledger_only_grows BEFORE UPDATE OR DELETE ON ledger
    FOR EACH ROW EXECUTE FUNCTION refuse_to_rewrite_money();

CREATE TRIGGER ledger_is_kept BEFORE TRUNCATE ON ledger
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_money();

CREATE TRIGGER balances_start_at_zero BEFORE INSERT ON payments FOR EACH ROW
    WHEN ((NEW.paid, NEW.refunded, NEW.charged_back, NEW.paid_out, NEW.commission, NEW.tips)
          <> (0, 0, 0, 0, 0, 0))
    EXECUTE FUNCTION refuse_to_rewrite_money();

CREATE TRIGGER balances_follow_the_ledger BEFORE UPDATE ON payments FOR EACH ROW
    WHEN (pg_trigger_depth() = 0
          AND (NEW.paid, NEW.refunded, NEW.charged_back, NEW.paid_out, NEW.commission, NEW.tips)
           <> (OLD.paid, OLD.refunded, OLD.charged_back, OLD.paid_out, OLD.commission, OLD.tips))
    EXECUTE FUNCTION refuse_to_rewrite_money();

CREATE FUNCTION add_to_balances() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE payments SET
        paid = payments.paid + sums.paid,
        refunded = payments.refunded + sums.refunded,
        charged_back = payments.charged_back + sums.charged_back,
        paid_out = payments.paid_out + sums.paid_out,
        commission = payments.commission + sums.commission,
        tips = payments.tips + sums.tips
    FROM (
        SELECT payment_id,
               coalesce(sum(amount) FILTER (WHERE kind = 'paid'), 0) AS paid,
               coalesce(sum(amount) FILTER (WHERE kind = 'refunded'), 0) AS refunded,
               coalesce(sum(amount) FILTER (WHERE kind = 'charged_back'), 0) AS charged_back,
               coalesce(sum(amount) FILTER (WHERE kind = 'paid_out'), 0) AS paid_out,
               coalesce(sum(amount) FILTER (WHERE kind = 'commission'), 0) AS commission,
               sum(CASE WHEN is_tip AND kind = 'paid' THEN amount
                        WHEN is_tip AND kind IN ('refunded', 'charged_back') THEN -amount
                        ELSE 0 END) AS tips
        FROM added GROUP BY payment_id
    ) sums
    WHERE id = sums.payment_id;
    RETURN NULL;
END $$;

CREATE TRIGGER add_to_balances AFTER INSERT ON ledger REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION add_to_balances();
