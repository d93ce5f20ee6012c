// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
// ajv writes the guards as JavaScript.
// @ts-nocheck
import type * as types from "./types.js";
import { isPlainJson as checkPlainJson, isPlainObject as checkPlainObject } from "../formats.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
"use strict";
const schema0 = {"quiet":{"enum":["header","query","cookie"]}};

export function isAPIKeyLocation(data: unknown): data is types.APIKeyLocation {
let vErrors = null;
let errors = 0;
if(!(((data === "header") || (data === "query")) || (data === "cookie"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
return errors === 0;
}

const schema1 = {"quiet":{"type":"object","properties":{"type":{"enum":["apiKey"]},"description":{"typeOf":"string"},"in":{"passes":"isAPIKeyLocation"},"name":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["type"],"isRequired":true},{"fields":["in"],"isRequired":true},{"fields":["name"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "type" && key0 !== "description" && key0 !== "in" && key0 !== "name" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.type !== undefined){
if(!(data.type === "apiKey")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.in !== undefined){
if(!isAPIKeyLocation(data.in)){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data["type"] === undefined){
return false;
}
if(data["in"] === undefined){
return false;
}
if(data["name"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema2 = {"quiet":{"type":"object","properties":{"streaming":{"typeOf":"boolean"},"pushNotifications":{"typeOf":"boolean"},"stateTransitionHistory":{"typeOf":"boolean"},"extensions":{"typeOf":"array","items":{"orStop":{"passes":"isAgentExtension"}}}},"othersPass":"checkPlainJson","oneofs":[],"passes":"checkPlainObject"}};

export function isAgentCapabilities(data: unknown): data is types.AgentCapabilities {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "streaming" && key0 !== "pushNotifications" && key0 !== "stateTransitionHistory" && key0 !== "extensions" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.streaming !== undefined){
if(typeof data.streaming !== "boolean"){
return false;
}
}
if(data.pushNotifications !== undefined){
if(typeof data.pushNotifications !== "boolean"){
return false;
}
}
if(data.stateTransitionHistory !== undefined){
if(typeof data.stateTransitionHistory !== "boolean"){
return false;
}
}
if(data.extensions !== undefined){
let data3 = data.extensions;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentExtension(data3[i0])){
return false;
}
}
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema3 = {"quiet":{"type":"object","properties":{"name":{"typeOf":"string"},"description":{"typeOf":"string"},"url":{"typeOf":"string"},"preferredTransport":{"typeOf":"string"},"additionalInterfaces":{"typeOf":"array","items":{"orStop":{"passes":"isAgentInterface"}}},"protocolVersion":{"typeOf":"string"},"version":{"typeOf":"string"},"provider":{"passes":"isAgentProvider"},"documentationUrl":{"typeOf":"string"},"iconUrl":{"typeOf":"string"},"capabilities":{"passes":"isAgentCapabilities"},"securitySchemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isSecurityScheme"}},"passes":"checkPlainObject"},"security":{"typeOf":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}},"defaultInputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"defaultOutputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"skills":{"typeOf":"array","items":{"orStop":{"passes":"isAgentSkill"}}},"supportsAuthenticatedExtendedCard":{"typeOf":"boolean"},"signatures":{"typeOf":"array","items":{"orStop":{"passes":"isAgentCardSignature"}}}},"othersPass":"checkPlainJson","oneofs":[{"fields":["name"],"isRequired":true},{"fields":["description"],"isRequired":true},{"fields":["url"],"isRequired":true},{"fields":["protocolVersion"],"isRequired":true},{"fields":["version"],"isRequired":true},{"fields":["capabilities"],"isRequired":true},{"fields":["defaultInputModes"],"isRequired":true},{"fields":["defaultOutputModes"],"isRequired":true},{"fields":["skills"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentCard(data: unknown): data is types.AgentCard {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "name" && key0 !== "description" && key0 !== "url" && key0 !== "preferredTransport" && key0 !== "additionalInterfaces" && key0 !== "protocolVersion" && key0 !== "version" && key0 !== "provider" && key0 !== "documentationUrl" && key0 !== "iconUrl" && key0 !== "capabilities" && key0 !== "securitySchemes" && key0 !== "security" && key0 !== "defaultInputModes" && key0 !== "defaultOutputModes" && key0 !== "skills" && key0 !== "supportsAuthenticatedExtendedCard" && key0 !== "signatures" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.preferredTransport !== undefined){
if(typeof data.preferredTransport !== "string"){
return false;
}
}
if(data.additionalInterfaces !== undefined){
let data4 = data.additionalInterfaces;
if(!Array.isArray(data4)){
return false;
}
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentInterface(data4[i0])){
return false;
}
}
}
}
if(data.protocolVersion !== undefined){
if(typeof data.protocolVersion !== "string"){
return false;
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
return false;
}
}
if(data.provider !== undefined){
if(!isAgentProvider(data.provider)){
return false;
}
}
if(data.documentationUrl !== undefined){
if(typeof data.documentationUrl !== "string"){
return false;
}
}
if(data.iconUrl !== undefined){
if(typeof data.iconUrl !== "string"){
return false;
}
}
if(data.capabilities !== undefined){
if(!isAgentCapabilities(data.capabilities)){
return false;
}
}
if(data.securitySchemes !== undefined){
let data12 = data.securitySchemes;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key1 in data12){
if(!isSecurityScheme(data12[key1])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data12)){
return false;
}
}
if(data.security !== undefined){
let data14 = data.security;
if(!Array.isArray(data14)){
return false;
}
if(Array.isArray(data14)){
const len1 = data14.length;
for(let i1=0; i1<len1; i1++){
if(!isSecurityRequirement(data14[i1])){
return false;
}
}
}
}
if(data.defaultInputModes !== undefined){
let data16 = data.defaultInputModes;
if(!Array.isArray(data16)){
return false;
}
if(Array.isArray(data16)){
const len2 = data16.length;
for(let i2=0; i2<len2; i2++){
if(typeof data16[i2] !== "string"){
return false;
}
}
}
}
if(data.defaultOutputModes !== undefined){
let data18 = data.defaultOutputModes;
if(!Array.isArray(data18)){
return false;
}
if(Array.isArray(data18)){
const len3 = data18.length;
for(let i3=0; i3<len3; i3++){
if(typeof data18[i3] !== "string"){
return false;
}
}
}
}
if(data.skills !== undefined){
let data20 = data.skills;
if(!Array.isArray(data20)){
return false;
}
if(Array.isArray(data20)){
const len4 = data20.length;
for(let i4=0; i4<len4; i4++){
if(!isAgentSkill(data20[i4])){
return false;
}
}
}
}
if(data.supportsAuthenticatedExtendedCard !== undefined){
if(typeof data.supportsAuthenticatedExtendedCard !== "boolean"){
return false;
}
}
if(data.signatures !== undefined){
let data23 = data.signatures;
if(!Array.isArray(data23)){
return false;
}
if(Array.isArray(data23)){
const len5 = data23.length;
for(let i5=0; i5<len5; i5++){
if(!isAgentCardSignature(data23[i5])){
return false;
}
}
}
}
if(data["name"] === undefined){
return false;
}
if(data["description"] === undefined){
return false;
}
if(data["url"] === undefined){
return false;
}
if(data["protocolVersion"] === undefined){
return false;
}
if(data["version"] === undefined){
return false;
}
if(data["capabilities"] === undefined){
return false;
}
if(data["defaultInputModes"] === undefined){
return false;
}
if(data["defaultOutputModes"] === undefined){
return false;
}
if(data["skills"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema4 = {"quiet":{"type":"object","properties":{"protected":{"typeOf":"string"},"signature":{"typeOf":"string"},"header":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["protected"],"isRequired":true},{"fields":["signature"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentCardSignature(data: unknown): data is types.AgentCardSignature {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "protected" && key0 !== "signature" && key0 !== "header" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.protected !== undefined){
if(typeof data.protected !== "string"){
return false;
}
}
if(data.signature !== undefined){
if(typeof data.signature !== "string"){
return false;
}
}
if(data.header !== undefined){
if(!isStruct(data.header)){
return false;
}
}
if(data["protected"] === undefined){
return false;
}
if(data["signature"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema5 = {"quiet":{"type":"object","properties":{"uri":{"typeOf":"string"},"description":{"typeOf":"string"},"required":{"typeOf":"boolean"},"params":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["uri"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentExtension(data: unknown): data is types.AgentExtension {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "uri" && key0 !== "description" && key0 !== "required" && key0 !== "params" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.required !== undefined){
if(typeof data.required !== "boolean"){
return false;
}
}
if(data.params !== undefined){
if(!isStruct(data.params)){
return false;
}
}
if(data["uri"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema6 = {"quiet":{"type":"object","properties":{"url":{"typeOf":"string"},"transport":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["url"],"isRequired":true},{"fields":["transport"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentInterface(data: unknown): data is types.AgentInterface {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "url" && key0 !== "transport" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.transport !== undefined){
if(typeof data.transport !== "string"){
return false;
}
}
if(data["url"] === undefined){
return false;
}
if(data["transport"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema7 = {"quiet":{"type":"object","properties":{"organization":{"typeOf":"string"},"url":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["organization"],"isRequired":true},{"fields":["url"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentProvider(data: unknown): data is types.AgentProvider {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "organization" && key0 !== "url" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.organization !== undefined){
if(typeof data.organization !== "string"){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data["organization"] === undefined){
return false;
}
if(data["url"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema8 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"name":{"typeOf":"string"},"description":{"typeOf":"string"},"tags":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"examples":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"inputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"outputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"security":{"typeOf":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true},{"fields":["name"],"isRequired":true},{"fields":["description"],"isRequired":true},{"fields":["tags"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentSkill(data: unknown): data is types.AgentSkill {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "name" && key0 !== "description" && key0 !== "tags" && key0 !== "examples" && key0 !== "inputModes" && key0 !== "outputModes" && key0 !== "security" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.tags !== undefined){
let data3 = data.tags;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(typeof data3[i0] !== "string"){
return false;
}
}
}
}
if(data.examples !== undefined){
let data5 = data.examples;
if(!Array.isArray(data5)){
return false;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
return false;
}
}
}
}
if(data.inputModes !== undefined){
let data7 = data.inputModes;
if(!Array.isArray(data7)){
return false;
}
if(Array.isArray(data7)){
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
if(typeof data7[i2] !== "string"){
return false;
}
}
}
}
if(data.outputModes !== undefined){
let data9 = data.outputModes;
if(!Array.isArray(data9)){
return false;
}
if(Array.isArray(data9)){
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(typeof data9[i3] !== "string"){
return false;
}
}
}
}
if(data.security !== undefined){
let data11 = data.security;
if(!Array.isArray(data11)){
return false;
}
if(Array.isArray(data11)){
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
if(!isSecurityRequirement(data11[i4])){
return false;
}
}
}
}
if(data["id"] === undefined){
return false;
}
if(data["name"] === undefined){
return false;
}
if(data["description"] === undefined){
return false;
}
if(data["tags"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema9 = {"quiet":{"type":"object","properties":{"artifactId":{"typeOf":"string"},"name":{"typeOf":"string"},"description":{"typeOf":"string"},"parts":{"typeOf":"array","items":{"orStop":{"passes":"isPart"}}},"extensions":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["artifactId"],"isRequired":true},{"fields":["parts"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isArtifact(data: unknown): data is types.Artifact {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "artifactId" && key0 !== "name" && key0 !== "description" && key0 !== "parts" && key0 !== "extensions" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.artifactId !== undefined){
if(typeof data.artifactId !== "string"){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.parts !== undefined){
let data3 = data.parts;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data3[i0])){
return false;
}
}
}
}
if(data.extensions !== undefined){
let data5 = data.extensions;
if(!Array.isArray(data5)){
return false;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["artifactId"] === undefined){
return false;
}
if(data["parts"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema10 = {"quiet":{"type":"object","properties":{"authorizationUrl":{"typeOf":"string"},"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["authorizationUrl"],"isRequired":true},{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAuthorizationCodeOAuthFlow(data: unknown): data is types.AuthorizationCodeOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationUrl" && key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
if(data["authorizationUrl"] === undefined){
return false;
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema11 = {"quiet":{"type":"object","properties":{"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isClientCredentialsOAuthFlow(data: unknown): data is types.ClientCredentialsOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data2)){
return false;
}
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema12 = {"quiet":{"type":"object","properties":{"kind":{"enum":["data"]},"data":{"passes":"isStruct"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["data"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isDataPart(data: unknown): data is types.DataPart {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "data" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "data")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.data !== undefined){
if(!isStruct(data.data)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["data"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema13 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"pushNotificationConfigId":{"typeOf":"string"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true},{"fields":["pushNotificationConfigId"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isDeleteTaskPushNotificationConfigParams(data: unknown): data is types.DeleteTaskPushNotificationConfigParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "pushNotificationConfigId" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.pushNotificationConfigId !== undefined){
if(typeof data.pushNotificationConfigId !== "string"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
if(data["pushNotificationConfigId"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema14 = {"quiet":{"anyOf":[{"passes":"isFileWithBytes"},{"passes":"isFileWithUri"}]}};

export function isFileContent(data: unknown): data is types.FileContent {
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid1 = false;
const _errs2 = errors;
if(!isFileWithBytes(data)){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var _valid0 = _errs2 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const _errs3 = errors;
if(!isFileWithUri(data)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid1 = valid1 || _valid0;
}
if(!valid1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
}
return errors === 0;
}

const schema15 = {"quiet":{"type":"object","properties":{"kind":{"enum":["file"]},"file":{"passes":"isFileContent"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["file"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isFilePart(data: unknown): data is types.FilePart {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "file" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "file")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.file !== undefined){
if(!isFileContent(data.file)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["file"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema16 = {"quiet":{"type":"object","properties":{"bytes":{"typeOf":"string"},"name":{"typeOf":"string"},"mimeType":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["bytes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isFileWithBytes(data: unknown): data is types.FileWithBytes {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "bytes" && key0 !== "name" && key0 !== "mimeType" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.bytes !== undefined){
if(typeof data.bytes !== "string"){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.mimeType !== undefined){
if(typeof data.mimeType !== "string"){
return false;
}
}
if(data["bytes"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema17 = {"quiet":{"type":"object","properties":{"uri":{"typeOf":"string"},"name":{"typeOf":"string"},"mimeType":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["uri"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isFileWithUri(data: unknown): data is types.FileWithUri {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "uri" && key0 !== "name" && key0 !== "mimeType" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.mimeType !== undefined){
if(typeof data.mimeType !== "string"){
return false;
}
}
if(data["uri"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema18 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"pushNotificationConfigId":{"typeOf":"string"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isGetTaskPushNotificationConfigParams(data: unknown): data is types.GetTaskPushNotificationConfigParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "pushNotificationConfigId" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.pushNotificationConfigId !== undefined){
if(typeof data.pushNotificationConfigId !== "string"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema19 = {"quiet":{"type":"object","properties":{"type":{"enum":["http"]},"description":{"typeOf":"string"},"scheme":{"typeOf":"string"},"bearerFormat":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["type"],"isRequired":true},{"fields":["scheme"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isHTTPAuthSecurityScheme(data: unknown): data is types.HTTPAuthSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "type" && key0 !== "description" && key0 !== "scheme" && key0 !== "bearerFormat" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.type !== undefined){
if(!(data.type === "http")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
return false;
}
}
if(data.bearerFormat !== undefined){
if(typeof data.bearerFormat !== "string"){
return false;
}
}
if(data["type"] === undefined){
return false;
}
if(data["scheme"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema20 = {"quiet":{"type":"object","properties":{"authorizationUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["authorizationUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data2)){
return false;
}
}
if(data["authorizationUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema21 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isListTaskPushNotificationConfigParams(data: unknown): data is types.ListTaskPushNotificationConfigParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema22 = {"quiet":{"type":"object","properties":{"kind":{"enum":["message"]},"messageId":{"typeOf":"string"},"role":{"passes":"isRole"},"parts":{"typeOf":"array","items":{"orStop":{"passes":"isPart"}}},"contextId":{"typeOf":"string"},"taskId":{"typeOf":"string"},"referenceTaskIds":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"extensions":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["messageId"],"isRequired":true},{"fields":["role"],"isRequired":true},{"fields":["parts"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isMessage(data: unknown): data is types.Message {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "messageId" && key0 !== "role" && key0 !== "parts" && key0 !== "contextId" && key0 !== "taskId" && key0 !== "referenceTaskIds" && key0 !== "extensions" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "message")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.messageId !== undefined){
if(typeof data.messageId !== "string"){
return false;
}
}
if(data.role !== undefined){
if(!isRole(data.role)){
return false;
}
}
if(data.parts !== undefined){
let data3 = data.parts;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data3[i0])){
return false;
}
}
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.referenceTaskIds !== undefined){
let data7 = data.referenceTaskIds;
if(!Array.isArray(data7)){
return false;
}
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
return false;
}
}
}
}
if(data.extensions !== undefined){
let data9 = data.extensions;
if(!Array.isArray(data9)){
return false;
}
if(Array.isArray(data9)){
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
if(typeof data9[i2] !== "string"){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["messageId"] === undefined){
return false;
}
if(data["role"] === undefined){
return false;
}
if(data["parts"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema23 = {"quiet":{"type":"object","properties":{"acceptedOutputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"blocking":{"typeOf":"boolean"},"historyLength":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"pushNotificationConfig":{"passes":"isPushNotificationConfig"}},"othersPass":"checkPlainJson","oneofs":[],"passes":"checkPlainObject"}};

export function isMessageSendConfiguration(data: unknown): data is types.MessageSendConfiguration {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "acceptedOutputModes" && key0 !== "blocking" && key0 !== "historyLength" && key0 !== "pushNotificationConfig" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.acceptedOutputModes !== undefined){
let data0 = data.acceptedOutputModes;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
return false;
}
}
}
}
if(data.blocking !== undefined){
if(typeof data.blocking !== "boolean"){
return false;
}
}
if(data.historyLength !== undefined){
let data3 = data.historyLength;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 9007199254740991 || isNaN(data3)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data3 < -9007199254740991 || isNaN(data3)){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(data.pushNotificationConfig !== undefined){
if(!isPushNotificationConfig(data.pushNotificationConfig)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema24 = {"quiet":{"type":"object","properties":{"message":{"passes":"isMessage"},"configuration":{"passes":"isMessageSendConfiguration"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["message"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isMessageSendParams(data: unknown): data is types.MessageSendParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "message" && key0 !== "configuration" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.configuration !== undefined){
if(!isMessageSendConfiguration(data.configuration)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["message"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema25 = {"quiet":{"type":"object","properties":{"type":{"enum":["mutualTLS"]},"description":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["type"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isMutualTLSSecurityScheme(data: unknown): data is types.MutualTLSSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "type" && key0 !== "description" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.type !== undefined){
if(!(data.type === "mutualTLS")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data["type"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema26 = {"quiet":{"type":"object","properties":{"type":{"enum":["oauth2"]},"description":{"typeOf":"string"},"flows":{"passes":"isOAuthFlows"},"oauth2MetadataUrl":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["type"],"isRequired":true},{"fields":["flows"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "type" && key0 !== "description" && key0 !== "flows" && key0 !== "oauth2MetadataUrl" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.type !== undefined){
if(!(data.type === "oauth2")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.flows !== undefined){
if(!isOAuthFlows(data.flows)){
return false;
}
}
if(data.oauth2MetadataUrl !== undefined){
if(typeof data.oauth2MetadataUrl !== "string"){
return false;
}
}
if(data["type"] === undefined){
return false;
}
if(data["flows"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema27 = {"quiet":{"type":"object","properties":{"authorizationCode":{"passes":"isAuthorizationCodeOAuthFlow"},"clientCredentials":{"passes":"isClientCredentialsOAuthFlow"},"implicit":{"passes":"isImplicitOAuthFlow"},"password":{"passes":"isPasswordOAuthFlow"}},"othersPass":"checkPlainJson","oneofs":[],"passes":"checkPlainObject"}};

export function isOAuthFlows(data: unknown): data is types.OAuthFlows {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationCode" && key0 !== "clientCredentials" && key0 !== "implicit" && key0 !== "password" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.authorizationCode !== undefined){
if(!isAuthorizationCodeOAuthFlow(data.authorizationCode)){
return false;
}
}
if(data.clientCredentials !== undefined){
if(!isClientCredentialsOAuthFlow(data.clientCredentials)){
return false;
}
}
if(data.implicit !== undefined){
if(!isImplicitOAuthFlow(data.implicit)){
return false;
}
}
if(data.password !== undefined){
if(!isPasswordOAuthFlow(data.password)){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema28 = {"quiet":{"type":"object","properties":{"type":{"enum":["openIdConnect"]},"description":{"typeOf":"string"},"openIdConnectUrl":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["type"],"isRequired":true},{"fields":["openIdConnectUrl"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "type" && key0 !== "description" && key0 !== "openIdConnectUrl" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.type !== undefined){
if(!(data.type === "openIdConnect")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.openIdConnectUrl !== undefined){
if(typeof data.openIdConnectUrl !== "string"){
return false;
}
}
if(data["type"] === undefined){
return false;
}
if(data["openIdConnectUrl"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema29 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"text"}},"passes":"isTextPart"},{"properties":{"kind":{"const":"file"}},"passes":"isFilePart"},{"properties":{"kind":{"const":"data"}},"passes":"isDataPart"}]}};

export function isPart(data: unknown): data is types.Part {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "text"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("text" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTextPart(data)){
return false;
}
}
else if(tag0 === "file"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("file" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isFilePart(data)){
return false;
}
}
else if(tag0 === "data"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("data" !== data.kind){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isDataPart(data)){
return false;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
return errors === 0;
}

const schema30 = {"quiet":{"type":"object","properties":{"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data2)){
return false;
}
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema31 = {"quiet":{"type":"object","properties":{"schemes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"credentials":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["schemes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isPushNotificationAuthenticationInfo(data: unknown): data is types.PushNotificationAuthenticationInfo {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "schemes" && key0 !== "credentials" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.schemes !== undefined){
let data0 = data.schemes;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
return false;
}
}
}
}
if(data.credentials !== undefined){
if(typeof data.credentials !== "string"){
return false;
}
}
if(data["schemes"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema32 = {"quiet":{"type":"object","properties":{"url":{"typeOf":"string"},"id":{"typeOf":"string"},"token":{"typeOf":"string"},"authentication":{"passes":"isPushNotificationAuthenticationInfo"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["url"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isPushNotificationConfig(data: unknown): data is types.PushNotificationConfig {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "url" && key0 !== "id" && key0 !== "token" && key0 !== "authentication" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.token !== undefined){
if(typeof data.token !== "string"){
return false;
}
}
if(data.authentication !== undefined){
if(!isPushNotificationAuthenticationInfo(data.authentication)){
return false;
}
}
if(data["url"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema33 = {"quiet":{"enum":["user","agent"]}};

export function isRole(data: unknown): data is types.Role {
let vErrors = null;
let errors = 0;
if(!((data === "user") || (data === "agent"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
return errors === 0;
}

const schema34 = {"quiet":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}}};

export function isScopes(data: unknown): data is types.Scopes {
let vErrors = null;
let errors = 0;
if(!Array.isArray(data)){
return false;
}
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(typeof data[i0] !== "string"){
return false;
}
}
}
return errors === 0;
}

const schema35 = {"quiet":{"type":"object","additionalProperties":{"orStop":{"passes":"isScopes"}},"passes":"checkPlainObject"}};

export function isSecurityRequirement(data: unknown): data is types.SecurityRequirement {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!isScopes(data[key0])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema36 = {"quiet":{"type":"object","required":["type"],"discriminator":{"propertyName":"type"},"oneOf":[{"properties":{"type":{"const":"apiKey"}},"passes":"isAPIKeySecurityScheme"},{"properties":{"type":{"const":"http"}},"passes":"isHTTPAuthSecurityScheme"},{"properties":{"type":{"const":"oauth2"}},"passes":"isOAuth2SecurityScheme"},{"properties":{"type":{"const":"openIdConnect"}},"passes":"isOpenIdConnectSecurityScheme"},{"properties":{"type":{"const":"mutualTLS"}},"passes":"isMutualTLSSecurityScheme"}]}};

export function isSecurityScheme(data: unknown): data is types.SecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.type;
if(typeof tag0 == "string"){
if(tag0 === "apiKey"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("apiKey" !== data.type){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isAPIKeySecurityScheme(data)){
return false;
}
}
else if(tag0 === "http"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("http" !== data.type){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isHTTPAuthSecurityScheme(data)){
return false;
}
}
else if(tag0 === "oauth2"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("oauth2" !== data.type){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isOAuth2SecurityScheme(data)){
return false;
}
}
else if(tag0 === "openIdConnect"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("openIdConnect" !== data.type){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(!isOpenIdConnectSecurityScheme(data)){
return false;
}
}
else if(tag0 === "mutualTLS"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("mutualTLS" !== data.type){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
if(!isMutualTLSSecurityScheme(data)){
return false;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
return errors === 0;
}

const schema37 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"task"}},"passes":"isTask"},{"properties":{"kind":{"const":"message"}},"passes":"isMessage"}]}};

export function isSendMessageResult(data: unknown): data is types.SendMessageResult {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "task"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("task" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTask(data)){
return false;
}
}
else if(tag0 === "message"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("message" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isMessage(data)){
return false;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
return errors === 0;
}

const schema38 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"task"}},"passes":"isTask"},{"properties":{"kind":{"const":"message"}},"passes":"isMessage"},{"properties":{"kind":{"const":"status-update"}},"passes":"isTaskStatusUpdateEvent"},{"properties":{"kind":{"const":"artifact-update"}},"passes":"isTaskArtifactUpdateEvent"}]}};

export function isStreamResponse(data: unknown): data is types.StreamResponse {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "task"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("task" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTask(data)){
return false;
}
}
else if(tag0 === "message"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("message" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isMessage(data)){
return false;
}
}
else if(tag0 === "status-update"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("status-update" !== data.kind){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isTaskStatusUpdateEvent(data)){
return false;
}
}
else if(tag0 === "artifact-update"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("artifact-update" !== data.kind){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(!isTaskArtifactUpdateEvent(data)){
return false;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
return errors === 0;
}

const schema39 = {"quiet":{"type":"object","passes":"checkPlainJson"}};

export function isStruct(data: unknown): data is types.Struct {
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainJson(data)){
return false;
}
return errors === 0;
}

const schema40 = {"quiet":{"type":"object","properties":{"kind":{"enum":["task"]},"id":{"typeOf":"string"},"contextId":{"typeOf":"string"},"status":{"passes":"isTaskStatus"},"artifacts":{"typeOf":"array","items":{"orStop":{"passes":"isArtifact"}}},"history":{"typeOf":"array","items":{"orStop":{"passes":"isMessage"}}},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["id"],"isRequired":true},{"fields":["contextId"],"isRequired":true},{"fields":["status"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTask(data: unknown): data is types.Task {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "id" && key0 !== "contextId" && key0 !== "status" && key0 !== "artifacts" && key0 !== "history" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "task")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.artifacts !== undefined){
let data4 = data.artifacts;
if(!Array.isArray(data4)){
return false;
}
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isArtifact(data4[i0])){
return false;
}
}
}
}
if(data.history !== undefined){
let data6 = data.history;
if(!Array.isArray(data6)){
return false;
}
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!isMessage(data6[i1])){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["id"] === undefined){
return false;
}
if(data["contextId"] === undefined){
return false;
}
if(data["status"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema41 = {"quiet":{"type":"object","properties":{"kind":{"enum":["artifact-update"]},"taskId":{"typeOf":"string"},"contextId":{"typeOf":"string"},"artifact":{"passes":"isArtifact"},"append":{"typeOf":"boolean"},"lastChunk":{"typeOf":"boolean"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["taskId"],"isRequired":true},{"fields":["contextId"],"isRequired":true},{"fields":["artifact"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "taskId" && key0 !== "contextId" && key0 !== "artifact" && key0 !== "append" && key0 !== "lastChunk" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "artifact-update")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.artifact !== undefined){
if(!isArtifact(data.artifact)){
return false;
}
}
if(data.append !== undefined){
if(typeof data.append !== "boolean"){
return false;
}
}
if(data.lastChunk !== undefined){
if(typeof data.lastChunk !== "boolean"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["taskId"] === undefined){
return false;
}
if(data["contextId"] === undefined){
return false;
}
if(data["artifact"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema42 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskIdParams(data: unknown): data is types.TaskIdParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema43 = {"quiet":{"type":"object","properties":{"taskId":{"typeOf":"string"},"pushNotificationConfig":{"passes":"isPushNotificationConfig"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["taskId"],"isRequired":true},{"fields":["pushNotificationConfig"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "taskId" && key0 !== "pushNotificationConfig" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.pushNotificationConfig !== undefined){
if(!isPushNotificationConfig(data.pushNotificationConfig)){
return false;
}
}
if(data["taskId"] === undefined){
return false;
}
if(data["pushNotificationConfig"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema44 = {"quiet":{"typeOf":"array","items":{"orStop":{"passes":"isTaskPushNotificationConfig"}}}};

export function isTaskPushNotificationConfigList(data: unknown): data is types.TaskPushNotificationConfigList {
let vErrors = null;
let errors = 0;
if(!Array.isArray(data)){
return false;
}
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!isTaskPushNotificationConfig(data[i0])){
return false;
}
}
}
return errors === 0;
}

const schema45 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string"},"historyLength":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskQueryParams(data: unknown): data is types.TaskQueryParams {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "historyLength" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.historyLength !== undefined){
let data1 = data.historyLength;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 9007199254740991 || isNaN(data1)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data1 < -9007199254740991 || isNaN(data1)){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema46 = {"quiet":{"enum":["submitted","working","input-required","auth-required","completed","canceled","failed","rejected","unknown"]}};

export function isTaskState(data: unknown): data is types.TaskState {
let vErrors = null;
let errors = 0;
if(!(((((((((data === "submitted") || (data === "working")) || (data === "input-required")) || (data === "auth-required")) || (data === "completed")) || (data === "canceled")) || (data === "failed")) || (data === "rejected")) || (data === "unknown"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
return errors === 0;
}

const schema47 = {"quiet":{"type":"object","properties":{"state":{"passes":"isTaskState"},"message":{"passes":"isMessage"},"timestamp":{"typeOf":"string"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["state"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskStatus(data: unknown): data is types.TaskStatus {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "state" && key0 !== "message" && key0 !== "timestamp" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.state !== undefined){
if(!isTaskState(data.state)){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.timestamp !== undefined){
if(typeof data.timestamp !== "string"){
return false;
}
}
if(data["state"] === undefined){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema48 = {"quiet":{"type":"object","properties":{"kind":{"enum":["status-update"]},"taskId":{"typeOf":"string"},"contextId":{"typeOf":"string"},"status":{"passes":"isTaskStatus"},"final":{"typeOf":"boolean"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["taskId"],"isRequired":true},{"fields":["contextId"],"isRequired":true},{"fields":["status"],"isRequired":true},{"fields":["final"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskStatusUpdateEvent(data: unknown): data is types.TaskStatusUpdateEvent {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "taskId" && key0 !== "contextId" && key0 !== "status" && key0 !== "final" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "status-update")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.final !== undefined){
if(typeof data.final !== "boolean"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["taskId"] === undefined){
return false;
}
if(data["contextId"] === undefined){
return false;
}
if(data["status"] === undefined){
return false;
}
if(data["final"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema49 = {"quiet":{"type":"object","properties":{"kind":{"enum":["text"]},"text":{"typeOf":"string"},"metadata":{"passes":"isStruct"}},"othersPass":"checkPlainJson","oneofs":[{"fields":["kind"],"isRequired":true},{"fields":["text"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTextPart(data: unknown): data is types.TextPart {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "kind" && key0 !== "text" && key0 !== "metadata" && !checkPlainJson(data[key0])){
return false;
}
}
if(data.kind !== undefined){
if(!(data.kind === "text")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.text !== undefined){
if(typeof data.text !== "string"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["kind"] === undefined){
return false;
}
if(data["text"] === undefined){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}


export const guards = {
  APIKeyLocation: isAPIKeyLocation,
  APIKeySecurityScheme: isAPIKeySecurityScheme,
  AgentCapabilities: isAgentCapabilities,
  AgentCard: isAgentCard,
  AgentCardSignature: isAgentCardSignature,
  AgentExtension: isAgentExtension,
  AgentInterface: isAgentInterface,
  AgentProvider: isAgentProvider,
  AgentSkill: isAgentSkill,
  Artifact: isArtifact,
  AuthorizationCodeOAuthFlow: isAuthorizationCodeOAuthFlow,
  ClientCredentialsOAuthFlow: isClientCredentialsOAuthFlow,
  DataPart: isDataPart,
  DeleteTaskPushNotificationConfigParams: isDeleteTaskPushNotificationConfigParams,
  FileContent: isFileContent,
  FilePart: isFilePart,
  FileWithBytes: isFileWithBytes,
  FileWithUri: isFileWithUri,
  GetTaskPushNotificationConfigParams: isGetTaskPushNotificationConfigParams,
  HTTPAuthSecurityScheme: isHTTPAuthSecurityScheme,
  ImplicitOAuthFlow: isImplicitOAuthFlow,
  ListTaskPushNotificationConfigParams: isListTaskPushNotificationConfigParams,
  Message: isMessage,
  MessageSendConfiguration: isMessageSendConfiguration,
  MessageSendParams: isMessageSendParams,
  MutualTLSSecurityScheme: isMutualTLSSecurityScheme,
  OAuth2SecurityScheme: isOAuth2SecurityScheme,
  OAuthFlows: isOAuthFlows,
  OpenIdConnectSecurityScheme: isOpenIdConnectSecurityScheme,
  Part: isPart,
  PasswordOAuthFlow: isPasswordOAuthFlow,
  PushNotificationAuthenticationInfo: isPushNotificationAuthenticationInfo,
  PushNotificationConfig: isPushNotificationConfig,
  Role: isRole,
  Scopes: isScopes,
  SecurityRequirement: isSecurityRequirement,
  SecurityScheme: isSecurityScheme,
  SendMessageResult: isSendMessageResult,
  StreamResponse: isStreamResponse,
  Struct: isStruct,
  Task: isTask,
  TaskArtifactUpdateEvent: isTaskArtifactUpdateEvent,
  TaskIdParams: isTaskIdParams,
  TaskPushNotificationConfig: isTaskPushNotificationConfig,
  TaskPushNotificationConfigList: isTaskPushNotificationConfigList,
  TaskQueryParams: isTaskQueryParams,
  TaskState: isTaskState,
  TaskStatus: isTaskStatus,
  TaskStatusUpdateEvent: isTaskStatusUpdateEvent,
  TextPart: isTextPart,
};
