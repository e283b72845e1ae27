"""Posts one note after another until /tmp/stop is there. Prints how many, or fails at the first error."""
import os
import time
import urllib.request

count = 0
while not os.path.exists("/tmp/stop"):
    count += 1
    urllib.request.urlopen("http://notes-app/", data=str(count).encode(), timeout=90).close()
    time.sleep(0.05)
print(count)
