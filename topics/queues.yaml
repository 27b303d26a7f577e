name: Queues and background work
priority: P1
type: Negative
prose:
  subject: [queue*]
  titles: [webhook, queue]
  sure:
    - background job/worker/task
    - message/job/task/work queue
    - message broker
    - dead letter
    - at least/most once delivery
    - exactly once delivery/semantics/processing
    - kafka/rabbitmq/sqs/celery/sidekiq
    - webhook delivery/event/payload
    - consumer group
    - event bus
    - enqueu*
    - outbox
  supporting:
    - queue*
    - worker
    - consumer
    - producer
    - job
    - webhook
    - asynchronous*
    - retry/retries/retried
    - idempoten*
    - backlog
    - acknowledg*
    - out of order
  except: [exactly once per]
code:
  sure:
    - enqueue/dequeue
    - dead letter
    - dlq
    - kafka/rabbitmq/amqp/sqs/celery/sidekiq/bullmq
    - background job/task
    - job/task queue
    - outbox
    - webhook
  supporting: [queue, worker, consumer, producer, job, ack/nack, retry/retries, publish]
mission: Look for work that is accepted and then lost, repeated or stuck.
ideas:
  - try: Stop the worker in the middle of a piece of work, and start it again.
    expect: The work is finished once, or is reported as failed.
  - try: Deliver the same message twice, and two related messages in the wrong order.
    expect: The end state is the same as after one delivery in order.
  - try: Put in one item that always fails, with good ones behind it.
    expect: The good ones are done, and the bad one ends up where someone will see it.
  - try: Let a large backlog build up, then release it.
    expect: It drains without loss, and waiting work is never shown as done.
risk:
  title: Accepted work is lost, repeated or stuck unseen
  whys:
    - Work that is done later can be interrupted, delivered twice or taken out of order.
    - The caller has already been told that it was accepted, so nobody is watching when it fails.
    - The loss or the duplicate comes to light through a complaint, long after its cause.
  likelihood: Medium
  severity: Medium
  testing: exploratory
  mitigation: Stop workers in mid-task, repeat and reorder messages, and compare what was accepted with what was done.
  activity: Interruption session
  entry: Testers can stop workers, replay messages and see what is waiting.
  exit: Every accepted item takes effect once, or is reported as failed.
