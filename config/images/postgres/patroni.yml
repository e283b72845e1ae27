# The part of Patroni's configuration that needs this image's scripts. It goes over the part that the controller mounts.
postgresql:
  parameters: {}
