openapi: 3.1.0
info:
  title: Sotto
  version: "1"
  description: |
    Runs a network on CKKS ciphertexts. A client pins a model by its hash, sends evaluation keys once, and then
    posts blocks. Each binary message has one exact size: protocol.md gives the layouts.

    Every request may be repeated. After a 429 or 503, wait for `Retry-After` and a random time more. After a
    404 with the code `keys-missing`, send the keys again, and then the same block.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: http://127.0.0.1:8080
security:
  - {}
  - token: []
paths:
  /v1/models:
    get:
      operationId: listModels
      summary: The models on offer. A client must not take its pin from this list.
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema:
                type: object
                required: [models]
                additionalProperties: false
                properties:
                  models: { type: array, items: { $ref: "#/components/schemas/Model" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "429": { $ref: "#/components/responses/TooMany" }
  /v1/models/{model}/files/{file}:
    parameters:
      - $ref: "#/components/parameters/Model"
      - name: file
        in: path
        required: true
        description: "`bundle.json`, or a file that it lists, apart from the weights."
        schema: { type: string }
    get:
      operationId: getModelFile
      summary: One of a model's files, whole.
      responses:
        "200":
          description: The file. Check it against its hash.
          content: { application/octet-stream: {} }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/Missing" }
        "429": { $ref: "#/components/responses/TooMany" }
  /v1/keys/{keys}:
    parameters:
      - $ref: "#/components/parameters/Keys"
    get:
      operationId: getKeyStatus
      summary: Whether the server holds these keys. Ask before sending them, since a full server refuses here.
      responses:
        "200":
          description: If `held` is false, the server has room for the keys at this moment.
          content:
            application/json:
              schema:
                type: object
                required: [held]
                additionalProperties: false
                properties:
                  held: { type: boolean }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Busy" }
    put:
      operationId: putKeys
      summary: Sends evaluation keys. The server keeps them as a cache.
      requestBody:
        required: true
        description: A keys message, not compressed.
        content: { application/octet-stream: {} }
      responses:
        "204": { description: The keys are held. }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "429": { $ref: "#/components/responses/TooMany" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /v1/keys/{keys}/models/{model}:
    parameters:
      - $ref: "#/components/parameters/Keys"
      - $ref: "#/components/parameters/Model"
    post:
      operationId: runBlock
      summary: Runs the model on one block. Blocks are independent, and may be answered in any order.
      requestBody:
        required: true
        description: A request message, not compressed.
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: A reply message, never compressed.
          headers:
            Server-Timing:
              required: true
              description: The engine's time, in milliseconds.
              schema: { type: string, pattern: '^run;dur=\d+$' }
          content: { application/octet-stream: {} }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/Missing" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "429": { $ref: "#/components/responses/TooMany" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process answers.
      security: []
      responses:
        "200": { $ref: "#/components/responses/Ok" }
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the engine is warm and the server is not stopping. A full server is still ready.
      security: []
      responses:
        "200": { $ref: "#/components/responses/Ok" }
        "503": { $ref: "#/components/responses/Busy" }
  /metrics:
    get:
      operationId: getMetrics
      summary: Prometheus metrics, for callers on a private address who come through no proxy.
      security: []
      responses:
        "200":
          description: The text format.
          content: { text/plain: {} }
        "404": { $ref: "#/components/responses/Missing" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: Needed only if the operator has set tokens. }
  parameters:
    Model:
      name: model
      in: path
      required: true
      description: The SHA-256 of the model's `bundle.json`.
      schema: { $ref: "#/components/schemas/Hash" }
    Keys:
      name: keys
      in: path
      required: true
      description: The SHA-256 of the keys message. Proxies route by it.
      schema: { $ref: "#/components/schemas/Hash" }
  schemas:
    Hash: { type: string, pattern: "^[0-9a-f]{64}$" }
    Model:
      type: object
      required: [name, hash, preset, task]
      additionalProperties: false
      properties:
        name: { type: string, description: Versions of one model share it. }
        hash: { $ref: "#/components/schemas/Hash" }
        preset: { type: string }
        task: { type: string }
    Problem:
      type: object
      required: [code, message]
      additionalProperties: false
      properties:
        code:
          enum:
            [
              malformed,
              too-large,
              too-slow,
              too-many,
              unauthorized,
              keys-missing,
              model-missing,
              not-found,
              busy,
              internal,
            ]
        message: { type: string, description: For a developer. Do not show it to users as your own. }
  responses:
    Ok:
      description: It is.
      content:
        application/json:
          schema: { type: object, required: [ok], properties: { ok: { const: true } } }
    Malformed:
      description: "`malformed`: the path or the message is not valid."
      content: &problem
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }
    Unauthorized:
      description: "`unauthorized`: the token is missing or wrong."
      headers:
        WWW-Authenticate: { required: true, schema: { type: string, const: Bearer } }
      content: *problem
    Missing:
      description: "`keys-missing`, `model-missing` or `not-found`."
      content: *problem
    TooSlow:
      description: "`too-slow`: the body stood still, or came at under 8 kB/s."
      content: *problem
    TooLarge:
      description: "`too-large`: the body is longer than its message."
      content: *problem
    TooMany:
      description: "`too-many`: this client or address is past its limit."
      headers: &retryAfter
        Retry-After:
          { required: true, description: Seconds., schema: { type: string, pattern: '^[1-9]\d*$' } }
      content: *problem
    Busy:
      description: "`busy`: the server is full, starting or stopping."
      headers: *retryAfter
      content: *problem
    Internal:
      description: "`internal`: the server failed. Try again."
      content: *problem
