# The part of Patroni's configuration that needs this image's scripts. It goes over the part that the controller mounts.
postgresql:
  pre_promote: reserve-timeline
  parameters:
    # A replica then keeps each WAL file until the archive has it, and can send what a primary could not.
    archive_mode: always
