//! The least that a program on async-nats can do to publish once: the floor for `natsy pub -J`.

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), async_nats::Error> {
    let url = std::env::args().nth(1).ok_or("the server's URL is missing")?;
    async_nats::connect(url).await?.request("floor", "body".into()).await?;
    Ok(())
}
