"""Holds a conversation through the Python openai client. Its questions come as JSON on stdin."""

import json
import sys

from openai import OpenAI

client = OpenAI(base_url=sys.argv[1], api_key="none", max_retries=0)
messages, sizes = [], []
for question in json.load(sys.stdin):
    messages.append({"role": "user", "content": question})
    options = {"stream": True, "stream_options": {"include_usage": True}}
    chunks = list(client.chat.completions.create(model="local", messages=messages, max_tokens=30, **options))
    reply = "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)
    messages.append({"role": "assistant", "content": reply})
    sizes.append(chunks[-1].usage.prompt_tokens)
print(json.dumps({"messages": messages, "sizes": sizes}))
