# When a node died last month, `api` ran at half strength for nearly six
# minutes. Make it recover within two, whichever node dies. To watch it
# happen, stop a node and let time pass.
