BIN := node_modules/.bin

.PHONY: verify install lint types boundaries generated test format schema compat

# The whole gate, quickest checks first.
verify: lint types boundaries generated test

install:
	@node scripts/prepare.mjs --install-only

lint: install
	$(BIN)/biome check --error-on-warnings

types: install
	$(BIN)/tsc
	$(BIN)/tsc -p src/web

boundaries: install
	$(BIN)/depcruise src --output-type err-long

# A test holds cards/card.schema.json against the code.
generated: install
	$(BIN)/tsx scripts/compat.ts --check

test: install
	npm test
	npm run test:long

format: install
	$(BIN)/biome check --write

schema: install
	$(BIN)/tsx scripts/card-schema.ts

compat: install
	$(BIN)/tsx scripts/compat.ts
