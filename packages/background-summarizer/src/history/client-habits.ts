export { isClientText, namesTool, ownWords } from "@elbowroom/messages/entries";
