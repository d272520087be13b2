"""A project's chains: the resolver's answers with the linguist's decisions laid over them."""
